"""Bots for Railway Rivals."""

import math

from bots.catalog import Strategy
from bots.compiled import Compiled
from bots.railway import beginner, expert
from bots.railway.master import weights
from bots.railway.master.player import Master

STRATEGIES: dict[str, Strategy] = {
    "beginner": beginner.decide,
    "expert": expert.decide,
    "master": Master(weights.tuned()),
    "grandmaster": Compiled("bots.railway.grandmaster.player"),
}

SPARRING: dict[str, Strategy] = {
    "master-0.1.0": Master(weights.tuned(), patience=math.inf),
}
"""For the arena only: the master as it was released, which is the yardstick for later bots."""
