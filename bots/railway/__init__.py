"""Bots for Railway Rivals."""

from bots.catalog import Strategy
from bots.railway import beginner, expert

STRATEGIES: dict[str, Strategy] = {"beginner": beginner.decide, "expert": expert.decide}
