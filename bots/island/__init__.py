"""The bots for Island Rivals."""

import random
from collections.abc import Callable

from bots.island import beginner, expert
from bots.island.master.player import Master
from bots.island.master.weights import tuned
from games.engines.sight import Decision, Sight

STRATEGIES: dict[str, Callable[[Sight, random.Random], Decision]] = {
    "beginner": beginner.decide,
    "expert": expert.decide,
    "master": Master(tuned()),
}
