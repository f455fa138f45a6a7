"""Luck is the win chance after a roll or a draw, less its mean over all that might have come.

That has a mean of zero whatever the model's faults, and however well anyone plays.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from bots.coach.chances import Chances
from bots.coach.subject import Account, Subject
from games.engines.chance import Chance, RandomChance, ScriptedChance
from games.engines.contract import Event
from games.reviews.coach import PlayedGame, PlayedMove

SAMPLES = 16
"""For a move that draws several things. One that draws one is tried with each."""

Happening = Callable[[Chance], tuple[Any, Sequence[Event]]]


class _Steered(Chance):
    """Gives a set first outcome, or any if it is None, and notes the odds of each."""

    def __init__(self, first: int | None, rest: Chance) -> None:
        self._first, self._rest = first, rest
        self.odds: Counter[int] = Counter()

    def choose(self, name: str, among: Sequence[int]) -> int:
        return self._steer(Counter(among), self._rest.choose(name, among))

    def draw(self, name: str, bag: Sequence[int]) -> int:
        return self._steer(+Counter(dict(enumerate(bag))), self._rest.draw(name, bag))

    def _steer(self, odds: Counter[int], otherwise: int) -> int:
        if self.odds:
            return otherwise
        self.odds = odds
        return otherwise if self._first is None else self._first


class Ledger:
    def __init__(self, played: PlayedGame, subject: Subject, chances: Chances) -> None:
        self._played, self._subject, self._chances = played, subject, chances
        # Seeded by the game, or one set of samples would lean the same way in every review.
        self._samples = RandomChance(random.Random(repr([*map(tuple, played.deal)])))
        self.accounts = [Account() for _ in played.places]

    def note_deal(self) -> None:
        played = self._played

        def deal(chance: Chance) -> tuple[Any, Sequence[Event]]:
            return played.engine.set_up(played.options, len(played.places), chance), ()

        if source := self._subject.deal_source:
            self._enter(source, deal, ScriptedChance(played.deal), self._sampled())

    def note_move(self, state: Any, move: PlayedMove) -> None:
        """`state` is the one before it."""
        engine = self._played.engine

        def make(chance: Chance) -> tuple[Any, Sequence[Event]]:
            after = engine.copy(state)
            return after, engine.apply(after, move.seat, move.action, chance)

        if move.chance and (source := self._subject.source(state, move.action)):
            alone = len(move.chance) == 1
            others = self._each(move.chance[0][0], make) if alone else self._sampled()
            self._enter(source, make, ScriptedChance(move.chance), others)

    def _sampled(self) -> Iterator[tuple[float, Chance]]:
        return ((1 / SAMPLES, self._samples) for _ in range(SAMPLES))

    def _each(self, name: str, happen: Happening) -> Iterator[tuple[float, Chance]]:
        happen(probe := _Steered(None, self._samples))
        alike: dict[int, list[int]] = {}
        for value in probe.odds.elements():
            alike.setdefault(self._subject.alike((name, value)), []).append(value)
        for values in alike.values():
            yield len(values) / probe.odds.total(), _Steered(values[0], self._samples)

    def _enter(
        self, source: str, happen: Happening, actual: Chance, others: Iterator[tuple[float, Chance]]
    ) -> None:
        state, events = happen(actual)
        luck = self._chances(state)
        for seat, name, count in self._subject.count(state, events):
            self.accounts[seat].had[name] += count
        for odds, chance in others:
            state, events = happen(chance)
            luck = luck - odds * self._chances(state)
            for seat, name, count in self._subject.count(state, events):
                self.accounts[seat].due[name] += odds * count
        for account, share in zip(self.accounts, luck.tolist(), strict=True):
            account.luck[source] += share
