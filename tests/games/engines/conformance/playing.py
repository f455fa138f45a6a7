"""Seeded random games of any engine, which keep their moves."""

import random
from functools import cache
from typing import Any, NamedTuple

import pytest

from games.engines.catalog import engine_for, engines
from games.engines.chance import RandomChance, RecordedChance
from games.engines.contract import IllegalAction
from tests.games.engines.conformance.kits import kit_for

MOST_MOVES = 20_000

every_game = pytest.mark.parametrize("key", sorted(engines()))


class Move(NamedTuple):
    before: Any
    seat: int
    action: Any
    outcomes: list
    events: list


class RandomGame:
    """Played to its end. Consecutive seeds go through every number of seats and set of options."""

    def __init__(self, key, seed):
        self.engine, self.kit = engine, kit = engine_for(key), kit_for(key)
        sizes = range(engine.min_seats, engine.max_seats + 1)
        self.seats = sizes[seed % len(sizes)]
        self.options = engine.read_options(kit.options[seed // len(sizes) % len(kit.options)])
        self._rng = random.Random(seed)

        chance = RecordedChance(RandomChance(self._rng))
        self.state = engine.set_up(self.options, self.seats, chance)
        self.deal = chance.outcomes
        self.moves = []
        while (awaited := engine.awaited(self.state)) and len(self.moves) < MOST_MOVES:
            seat = self._rng.choice(awaited)
            self._move(seat, self._pick(seat))
            self._interject()

    def _interject(self):
        """A seat that is not awaited may still have something that it can do."""
        awaited = self.engine.awaited(self.state)
        for seat in range(self.seats) if awaited else ():
            if seat not in awaited and (actions := self.kit.unlisted(self.state, seat, self._rng)):
                self._move(seat, self._rng.choice(actions))

    def _move(self, seat, action):
        before = self.engine.copy(self.state)
        chance = RecordedChance(RandomChance(self._rng))
        events = self.engine.apply(self.state, seat, action, chance)
        self.moves.append(Move(before, seat, action, chance.outcomes, events))

    def _pick(self, seat):
        """A kind of action first, so that one with few targets gets its turn too."""
        engine, state, rng = self.engine, self.state, self._rng
        kinds = {}
        for action in [*engine.legal(state, seat), *self.kit.unlisted(state, seat, rng)]:
            kinds.setdefault(type(action), []).append(action)
        action = rng.choice(rng.choice(list(kinds.values())))
        return rng.choice([action, *engine.alternatives(state, seat, action)])

    @property
    def viewers(self):
        return [*range(self.seats), None]


random_game = cache(RandomGame)


def seeds(key):
    """One for each number of seats with each set of options."""
    engine = engine_for(key)
    return range((engine.max_seats - engine.min_seats + 1) * len(kit_for(key).options))


def refusal(engine, state, seat, action):
    """Why the action is illegal, or None if it is legal."""
    try:
        engine.check(state, seat, action)
    except IllegalAction as error:
        return str(error)
    return None
