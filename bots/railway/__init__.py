"""Bots for Railway Rivals."""

from bots.catalog import Strategy
from bots.railway import beginner, expert
from bots.railway.master import weights
from bots.railway.master.player import Master

STRATEGIES: dict[str, Strategy] = {
    "beginner": beginner.decide,
    "expert": expert.decide,
    "master": Master(weights.tuned()),
}
