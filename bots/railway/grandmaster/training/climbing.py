"""SOAP, an optimiser: Adam, run along the axes in which a layer's gradients vary independently.

The features overlap a good deal. Plain Adam would need many more games to tell them apart.
"""

import numpy as np

from bots.railway.grandmaster.kernels.compiling import Singles

MOMENTUM, MEMORY = 0.9, 0.99
STEPS_BETWEEN_AXES = 25


class Climber:
    """Changes a matrix of weights in place."""

    def __init__(self, weights: Singles) -> None:
        self.weights, self._steps = weights, 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._spreads = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def climb(self, gradient: Singles, rate: float) -> None:
        if not gradient.any():
            return
        self._steps += 1
        left, right = self._axes
        self._mean += (1 - MOMENTUM) * (gradient - self._mean)
        self._square += (1 - MEMORY) * ((left.T @ gradient @ right) ** 2 - self._square)
        size = np.sqrt(self._square)
        step = left.T @ self._mean @ right / (size + 0.02 * size.mean())
        rate *= (1 - MEMORY**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        self.weights += rate * (left @ step @ right.T)
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += (1 - MEMORY) * (side @ side.T - spread)
        if self._steps % STEPS_BETWEEN_AXES == 5:
            self._axes = [np.linalg.eigh(spread)[1] for spread in self._spreads]
            turns = (left.T @ self._axes[0]) ** 2, (right.T @ self._axes[1]) ** 2
            self._square = turns[0].T @ self._square @ turns[1]


class Climbers:
    """One for each of a network's matrices."""

    def __init__(self, layers: list[Singles]) -> None:
        self.each = [Climber(layer) for layer in layers]

    def climb(self, gradients: list[Singles], rate: float) -> None:
        for climber, gradient in zip(self.each, gradients, strict=True):
            climber.climb(gradient, rate)
