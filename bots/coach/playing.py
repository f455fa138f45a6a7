"""Bots play on from any position, and their moves are kept as a room would keep them."""

import random
from collections.abc import Sequence
from typing import Any

from bots.catalog import Strategy
from games.engines.chance import Chance, RecordedChance
from games.engines.contract import AnyEngine, Event
from games.engines.sight import Sight
from games.reviews.coach import PlayedMove


def play_on(
    engine: AnyEngine,
    options: Any,
    state: Any,
    shown: Sequence[list[Event]],
    strategies: Sequence[Strategy],
    chance: Chance,
    rng: random.Random,
    most_moves: int,
) -> list[PlayedMove]:
    """It changes `state`, and adds to what each seat has been `shown`."""
    moves: list[PlayedMove] = []
    while len(moves) < most_moves and (awaited := engine.awaited(state)):
        seat, recorded = awaited[0], RecordedChance(chance)
        action = strategies[seat](Sight.of(engine, options, state, seat, shown[seat]), rng).action
        events = engine.apply(state, seat, action, recorded)
        for viewer, seen in enumerate(shown):
            seen += engine.events_for(events, viewer)
        moves.append(PlayedMove(seat, action, recorded.outcomes))
    return moves
