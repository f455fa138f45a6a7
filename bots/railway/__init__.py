"""Bots for Railway Rivals."""

from bots.catalog import Strategy
from bots.railway import beginner

STRATEGIES: dict[str, Strategy] = {"beginner": beginner.decide}
