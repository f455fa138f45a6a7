"""How play goes on after a move that is being weighed: to the end of the turn."""

import random
from collections.abc import Callable

from bots import catalog
from bots.coach.subject import Move
from games.engines.contract import Action
from games.engines.railway.state import State
from games.engines.sight import Sight


def advice(sight: Sight, rng: random.Random) -> Action:
    return catalog.decide("master", sight, rng).action


def follow(
    sight: Sight, state: State, look: Callable[[int], Sight], rng: random.Random
) -> Move | None:
    if state.phase in ("second_draw", "tunnel"):
        return sight.seat, catalog.decide("expert", look(sight.seat), rng).action
    return None
