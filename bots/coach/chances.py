"""Every seat's chance of winning from a position."""

from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from typing import Any

import numpy as np

from bots.coach.network import Array, Network, level_inputs, softmax
from bots.coach.subject import subject_of
from games.engines.contract import AnyEngine

_load = cache(Network.load)


def shares_of_the_win(places: Sequence[int]) -> Array:
    first = np.array(places) == min(places)
    shares: Array = first / first.sum()
    return shares


class Chances:
    """At one table, whose seats go on playing at these levels."""

    def __init__(self, engine: AnyEngine, levels: Sequence[str | None]) -> None:
        self._engine, self._subject = engine, subject_of(engine.key)
        self._network, names = _load(self._subject.weights)
        self._in_order, self._levels = itemgetter(*names), level_inputs(levels)

    def __call__(self, state: Any) -> Array:
        if standings := self._engine.result(state):
            return shares_of_the_win([standing.place for standing in standings])
        features = np.array([self._in_order(seat) for seat in self._subject.features(state)])
        return softmax(self._network.strengths(np.hstack([features, self._levels])))
