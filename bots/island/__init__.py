"""The bots for Island Rivals."""

from bots.catalog import Strategy
from bots.compiled import Compiled
from bots.island import beginner, expert
from bots.island.master.player import Master
from bots.island.master.weights import tuned
from bots.island.sparring.blocker import BLOCKER
from bots.island.sparring.haggler import Haggler
from bots.island.sparring.hoarder import HOARDER
from bots.island.sparring.released import RELEASED_MASTER

STRATEGIES: dict[str, Strategy] = {
    "beginner": beginner.decide,
    "expert": expert.decide,
    "master": Master(tuned()),
    "grandmaster": Compiled("bots.island.grandmaster.player"),
}

SPARRING: dict[str, Strategy] = {
    "master-0.1.0": RELEASED_MASTER,
    "haggler": Haggler(tuned()),
    "hoarder": HOARDER,
    "blocker": BLOCKER,
}
"""For the arena only."""
