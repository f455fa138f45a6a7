"""Gradient descent on the network, toward the chances that self-play says it should have given."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.adam import Adam
from bots.island.grandmaster.kernels.holding import HOLDING
from bots.island.grandmaster.kernels.mind import NETWORK
from bots.island.grandmaster.kernels.records import blank
from bots.island.grandmaster.kernels.standing import STANDING
from bots.island.grandmaster.weights import Weights

Floats = NDArray[np.float32]

DECAY = 0.02


class Lessons(NamedTuple):
    """A row of inputs and a target for each seat of each position, and each position's seats."""

    inputs: Floats
    targets: Floats
    seats: NDArray[np.int64]

    def some(self, count: int, rng: np.random.Generator) -> "Lessons":
        positions = rng.integers(len(self.seats), size=count)
        seats, ends = self.seats[positions], self.seats.cumsum()[positions]
        rows = np.repeat(ends - seats.cumsum(), seats) + np.arange(seats.sum())
        return Lessons(self.inputs[rows], self.targets[rows], seats)


def first_guess(rng: np.random.Generator) -> Weights:
    """Random, but for one unit in each layer, which likes points, production and cards enough
    for the first games to end."""
    shapes = {name: NETWORK[name].shape for name in NETWORK.names or ()}
    weights = {name: rng.normal(0, 0.1, shape).astype("f4") for name, shape in shapes.items()}
    standing, holding = (blank(np.dtype((np.record, kind))) for kind in (STANDING, HOLDING))
    standing.to_go, standing.pips, standing.some, standing.blocked = -2.0, 0.6, 0.1, -0.1
    standing.promise, standing.cards, standing.knights = (
        (0.5, 0.2, 0.1),
        (0.2, 0, 0.2, 0.2, 0.2),
        0.5,
    )
    standing.trail, holding.size, holding.soon, holding.at_risk = 0.2, 0.15, 0.05, -0.1
    weights["first"][:, 0] = np.frombuffer(standing.tobytes() + holding.tobytes(), "f4")
    weights["first_bias"][0] = 7
    weights["second"][0], weights["second"][:, 0], weights["last"] = 0, 0, weights["last"] / 4
    weights["second"][0, 0] = weights["last"][0] = 1
    return weights


def slopes(weights: Weights, lessons: Lessons) -> tuple[Weights, float]:
    """Of the mean cross-entropy, by each weight; and the mean squared miss for a seat."""
    starts = lessons.seats.cumsum() - lessons.seats
    wide = np.maximum(lessons.inputs @ weights["first"] + weights["first_bias"], 0)
    narrow = np.maximum(wide @ weights["second"] + weights["second_bias"], 0)
    scores = narrow @ weights["last"]
    strengths = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), lessons.seats))
    chances = strengths / np.repeat(np.add.reduceat(strengths, starts), lessons.seats)
    miss = chances - lessons.targets
    by_score: Any = miss / len(starts)
    by_narrow = np.outer(by_score, weights["last"]) * (narrow > 0)
    by_wide = by_narrow @ weights["second"].T * (wide > 0)
    return {
        "first": lessons.inputs.T @ by_wide,
        "first_bias": by_wide.sum(0),
        "second": wide.T @ by_narrow,
        "second_bias": by_narrow.sum(0),
        "last": by_score @ narrow,
    }, float(np.mean(miss**2))


class Learner:
    """Adam, with a decay of the weights."""

    def __init__(self, weights: Weights) -> None:
        self._weights, self._steps = weights, 0
        self._adam = Adam(weights.values(), forgetting=0.001, epsilon=1e-7)

    def step(self, lessons: Lessons, rate: float) -> None:
        found, _ = slopes(self._weights, lessons)
        self._steps += 1
        for each in self._weights.values():
            each *= 1 - rate * DECAY
        size = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self._adam.descend((found[name] for name in self._weights), size)
