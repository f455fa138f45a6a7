"""One game between bots, each shown only what its seat may see."""

import random
import time
from collections.abc import Sequence
from typing import Any

from bots.catalog import Strategy
from games.engines.chance import RandomChance
from games.engines.contract import Action, AnyEngine, Event
from games.engines.sight import Sight

MOST_MOVES = 20_000
"""A game that has not ended by then is unfinished."""


class Table:
    """The same seed and strategies give the same game, in any process."""

    def __init__(
        self, engine: AnyEngine, options: Any, strategies: Sequence[Strategy], seed: int | str
    ) -> None:
        self.engine, self.options, self.strategies = engine, options, strategies
        self._chance = RandomChance(random.Random(f"{seed} chance"))
        self._rngs = [random.Random(f"{seed} seat {seat}") for seat in range(len(strategies))]
        self._shown: list[list[Event]] = [[] for _ in strategies]
        self.state = engine.set_up(options, len(strategies), self._chance)
        self.moves = 0
        self.thinking: list[list[float]] = [[] for _ in strategies]
        """By seat, the CPU seconds taken by each decision that had more than one choice."""

    def awaited(self) -> Sequence[int]:
        return self.engine.awaited(self.state)

    def sight(self, seat: int) -> Sight:
        return Sight.of(self.engine, self.options, self.state, seat, self._shown[seat])

    def play(self, most_moves: int = MOST_MOVES) -> "Table":
        """Until the game ends, or has had that many moves."""
        while self.moves < most_moves and (awaited := self.awaited()):
            self.move(awaited[0], self._think(awaited[0]))
        return self

    def move(self, seat: int, action: Action) -> None:
        self.engine.check(self.state, seat, action)
        events = self.engine.apply(self.state, seat, action, self._chance)
        for viewer, shown in enumerate(self._shown):
            shown += self.engine.events_for(events, viewer)
        self.moves += 1

    def _think(self, seat: int) -> Action:
        sight = self.sight(seat)
        began = time.process_time()
        decision = self.strategies[seat](sight, self._rngs[seat])
        if len(sight.legal) > 1:
            self.thinking[seat].append(time.process_time() - began)
        return decision.action
