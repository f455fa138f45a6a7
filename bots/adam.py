"""Kingma and Ba's optimiser, for the small networks that are fitted here."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]

# It keeps an idle weight's averages out of slow, subnormal numbers.
TINY = 1e-20


class Adam:
    """Changes the weights in place. The caller corrects for the first steps, and decays them."""

    def __init__(
        self, weights: Iterable[Array], forgetting: float, epsilon: float, first_square: float = 0
    ) -> None:
        """`forgetting` is each step's share in the running mean of the squared slopes."""
        self._parts = [(w, np.zeros_like(w), np.full_like(w, first_square)) for w in weights]
        self._forgetting, self._epsilon = forgetting, epsilon

    def descend(self, slopes: Iterable[Array], rate: float) -> None:
        for (weights, mean, square), slope in zip(self._parts, slopes, strict=True):
            mean += 0.1 * (slope + TINY - mean)
            square += self._forgetting * (slope * slope + TINY - square)
            weights -= rate * mean / (np.sqrt(square) + self._epsilon)
