"""How play goes on after a move that is being weighed: to the end of the turn, or of set-up."""

import random
from collections.abc import Callable

from msgspec.structs import replace

from bots import catalog
from bots.coach.subject import Move
from bots.island.coach.wins import winning_line
from games.engines.contract import Action
from games.engines.island.actions import ConfirmTrade
from games.engines.island.rules.player_trade import ways_to_close
from games.engines.island.state import Phase, State
from games.engines.sight import Sight

SPENDING = (Phase.MAIN, Phase.FREE_ROADS)


def advice(sight: Sight, rng: random.Random) -> Action:
    """The master's move, if it could make no offer: the coach counts on nobody's goodwill."""
    alone = replace(sight, me=replace(sight.me, can_offer=False))
    return catalog.decide("master", alone, rng).action


def follow(
    sight: Sight, state: State, look: Callable[[int], Sight], rng: random.Random
) -> Move | None:
    active = state.turn
    if not state.round:
        return active, catalog.decide("expert", look(active), rng).action
    if active != sight.view.turn or state.phase in (Phase.ROLL, Phase.DISCARD):
        return None
    if state.phase in SPENDING and (line := winning_line(state, active)):
        return active, line[0]
    if active == sight.seat:
        return active, advice(look(active), rng)
    for close in ways_to_close(state, active) if state.phase is Phase.MAIN else ():
        if isinstance(close, ConfirmTrade) and close.partner == sight.seat:
            return active, close
    return None
