"""Seeded random games of any engine, which keep their moves."""

import random
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from games.conformance.kit import Kit
from games.conformance.tables import tables
from games.engines.chance import Outcome, RandomChance, RecordedChance
from games.engines.contract import Event, IllegalAction

MOST_MOVES = 20_000


class Move(NamedTuple):
    before: Any
    seat: int
    action: Any
    outcomes: list[Outcome]
    events: Sequence[Event]


class RandomGame:
    """Played to its end. Consecutive seeds go through the kit's tables."""

    def __init__(self, kit: Kit, seed: int) -> None:
        self.kit = kit
        self.engine = engine = kit.engine
        self.options, self.seats = tables(kit)[seed % len(tables(kit))]
        self.viewers: list[int | None] = [*range(self.seats), None]
        self._rng = random.Random(seed)

        chance = RecordedChance(RandomChance(self._rng))
        self.state = engine.set_up(self.options, self.seats, chance)
        self.deal = chance.outcomes
        self.moves: list[Move] = []
        while (awaited := engine.awaited(self.state)) and len(self.moves) < MOST_MOVES:
            seat = self._rng.choice(awaited)
            self._move(seat, self._pick(seat))
            self._interject()

    def shown(self, state: Any, viewer: int | None) -> list[object]:
        engine = self.engine
        public = [engine.board(state), engine.view(state), engine.awaited(state)]
        if viewer is None:
            return public
        return [*public, engine.private_view(state, viewer), engine.legal(state, viewer)]

    def refusal(self, state: Any, seat: int, action: Any) -> str | None:
        """Why the action is illegal, or None if it is legal."""
        try:
            self.engine.check(state, seat, action)
        except IllegalAction as error:
            return str(error)
        return None

    def _interject(self) -> None:
        """A seat that is not awaited may still have something that it can do."""
        awaited = self.engine.awaited(self.state)
        for seat in range(self.seats) if awaited else ():
            if seat not in awaited and (actions := self.kit.unlisted(self.state, seat, self._rng)):
                self._move(seat, self._rng.choice(actions))

    def _move(self, seat: int, action: Any) -> None:
        before = self.engine.copy(self.state)
        chance = RecordedChance(RandomChance(self._rng))
        events = self.engine.apply(self.state, seat, action, chance)
        self.moves.append(Move(before, seat, action, chance.outcomes, events))

    def _pick(self, seat: int) -> Any:
        """A kind of action first, so that one with few targets gets its turn too."""
        engine, state, rng = self.engine, self.state, self._rng
        kinds: dict[type, list[Any]] = {}
        for action in [*engine.legal(state, seat), *self.kit.unlisted(state, seat, rng)]:
            kinds.setdefault(type(action), []).append(action)
        action = rng.choice(rng.choice(list(kinds.values())))
        return rng.choice([action, *engine.alternatives(state, seat, action)])


random_game = cache(RandomGame)


def seeds(kit: Kit) -> range:
    """For each round, one for each table."""
    return range(len(tables(kit)) * kit.rounds)
