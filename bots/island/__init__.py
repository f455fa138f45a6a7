"""The bots for Island Rivals."""

from bots.catalog import Strategy
from bots.island import beginner, expert
from bots.island.master.player import Master
from bots.island.master.weights import tuned

STRATEGIES: dict[str, Strategy] = {
    "beginner": beginner.decide,
    "expert": expert.decide,
    "master": Master(tuned()),
}
