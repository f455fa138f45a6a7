"""Whether one decision was a mistake. All that it is given is what its player could see."""

import random
from statistics import fmean, stdev
from typing import Any

from bots.coach.chances import Chances
from bots.coach.subject import CERTAIN, Doubt, Move, subject_of
from games.engines.chance import RandomChance
from games.engines.contract import Action, AnyEngine, Event
from games.engines.sight import Sight
from games.reviews.findings import Mistake

FIRST_LOOK, SAMPLES = 2, 16
LONGEST_LINE = 40
SLIM = 0.03
"""A player with a slim chance can't lose much, so it is enough to halve it and to lose this."""
PRECISION = 0.0001
LEVEL = "master"
"""Everyone is taken to play on this well, so a move costs a weak player what it costs any."""


class Judge:
    def __init__(self, engine: AnyEngine, seats: int) -> None:
        self._engine, self._subject = engine, subject_of(engine.key)
        self._chances = Chances(engine, [LEVEL] * seats)

    def mistake(self, sight: Sight, action: Action, seq: int) -> Mistake | None:
        """The better move is chosen first, and then scored on guesses that had no part in that."""
        rng = random.Random(seq)
        doubt = self._subject.doubt(sight, action, rng)
        if doubt is None:
            return None
        certain = doubt.least == CERTAIN
        if not certain:
            glimpse, least = self._losses(sight, action, doubt, FIRST_LOOK, rng)
            if max(glimpse) < least / 2:
                return None
        losses, least = self._losses(sight, action, doubt, SAMPLES, rng)
        lost = fmean(losses)
        if lost - (0 if certain else stdev(losses) / SAMPLES**0.5) < least:
            return None
        return Mistake(seq, max(lost, PRECISION), doubt.better, doubt.reason, doubt.place)

    def _losses(
        self, sight: Sight, action: Action, doubt: Doubt, count: int, rng: random.Random
    ) -> tuple[list[float], float]:
        """One for each guess at what is hidden, and the least loss that is a mistake here."""
        pairs = []
        for _ in range(count):
            state, seed = self._subject.imagine(sight, rng), rng.random()
            pairs.append(
                [
                    self._chance_after(sight, self._engine.copy(state), each, random.Random(seed))
                    for each in (doubt.better, action)
                ]
            )
        half = fmean(better for better, _ in pairs) / 2
        return [better - played for better, played in pairs], min(doubt.least, max(half, SLIM))

    def _chance_after(self, sight: Sight, state: Any, action: Action, rng: random.Random) -> float:
        engine, chance = self._engine, RandomChance(random.Random(rng.random()))
        since: list[Event] = []

        def look(seat: int) -> Sight:
            events = [*sight.events, *engine.events_for(since, seat)]
            return Sight.of(engine, sight.options, state, seat, events)

        move: Move | None = (sight.seat, action)
        for _ in range(LONGEST_LINE):
            if move is None:
                break
            since += engine.apply(state, *move, chance)
            move = self._subject.follow(sight, state, look, rng) if engine.awaited(state) else None
        return float(self._chances(state)[sight.seat])
