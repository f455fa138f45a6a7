"""Gradient descent on the log loss.

A game's result says little about any one of its positions, so each position is also taught the
chances of those that followed it, which is TD(λ).
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.adam import Adam
from bots.coach.fitting.examples import Examples
from bots.coach.network import LEVELS, Array, Network, log_loss, softmax

Rows = NDArray[np.int64]
"""By position and seat, for tables of one size."""

BATCH = 256
SHARPENINGS = [1 + step / 50 for step in range(21)]
UNKNOWN_LEVELS = (0.1, 0.25, 0.35, 0.25)
"""How often each level's seat is passed off as a person's."""


class Recipe(NamedTuple):
    units: int = 24
    epochs: int = 50
    rate: float = 0.004
    decay: float = 6e-4
    reach: float = 0.8
    """λ: how much of a position's target comes from beyond the next position."""


def fit(examples: Examples, recipe: Recipe) -> Network:
    rng = np.random.default_rng(0)
    mean, spread = examples.features.mean(axis=0), examples.features.std(axis=0) + 1e-6
    inputs = np.hstack([(examples.features - mean) / spread, examples.levels])
    width = inputs.shape[1]
    shapes = ((width, recipe.units), recipe.units, recipe.units, width)
    network = Network(*(rng.normal(0, 0.05, shape).astype(np.float32) for shape in shapes))
    adam = Adam(network, forgetting=0.01, epsilon=1e-6, first_square=1e-4)
    tables = list(tables_in(examples))
    for epoch in range(recipe.epochs):
        targets = _targets(network, inputs, examples, recipe.reach if epoch else 1.0)
        disguised = _disguised(inputs, examples.levels, rng)
        batches = [
            batch
            for rows, _ in tables
            for batch in np.array_split(rng.permutation(rows), 1 + len(rows) // BATCH)
        ]
        rate = recipe.rate * (1 - epoch / recipe.epochs)
        for index in rng.permutation(len(batches)):
            rows = batches[index]
            slopes = _gradient(network, disguised[rows], targets[rows])
            for slope, part in zip(slopes, network, strict=True):
                slope += recipe.decay * part
            adam.descend(slopes, rate)
    return _for_plain_features(_sharpened(network, inputs, examples), mean, spread)


def tables_in(examples: Examples) -> Iterator[tuple[Rows, NDArray[np.int64]]]:
    """For each size of table, its rows and each position's game."""
    starts = np.cumsum(examples.seats) - examples.seats
    for seats in np.unique(examples.seats):
        these = examples.seats == seats
        yield starts[these, None] + np.arange(seats), examples.game[these]


def _targets(network: Network, inputs: Array, examples: Examples, reach: float) -> Array:
    targets, strengths = examples.won.copy(), network.strengths(inputs)
    for rows, games in tables_in(examples):
        chances, aims = softmax(strengths[rows]), examples.won[rows]
        to_go = np.searchsorted(games, games, side="right") - 1 - np.arange(len(games))
        for steps in range(1, to_go.max() + 1):
            (at,) = np.nonzero(to_go == steps)
            aims[at] = (1 - reach) * chances[at + 1] + reach * aims[at + 1]
        targets[rows] = aims
    return targets


def _disguised(inputs: Array, levels: Array, rng: np.random.Generator) -> Array:
    hidden = rng.random(len(inputs)) < levels[:, 1:] @ UNKNOWN_LEVELS
    disguised = inputs.copy()
    disguised[hidden, -len(LEVELS) :] = np.eye(len(LEVELS))[0]
    return disguised


def _gradient(network: Network, inputs: Array, targets: Array) -> Network:
    inputs = inputs.reshape(targets.size, -1)
    activity = network.activity(inputs)
    strengths = activity @ network.output + inputs @ network.direct
    error = (softmax(strengths.reshape(targets.shape)) - targets).ravel() / BATCH
    inner = np.outer(error, network.output) * (1 - activity**2)
    return Network(inputs.T @ inner, inner.sum(axis=0), error @ activity, error @ inputs)


def _sharpened(network: Network, inputs: Array, examples: Examples) -> Network:
    """Small weights, and learning from itself, leave it too unsure. The results say by how much."""
    strengths, tables = network.strengths(inputs), [rows for rows, _ in tables_in(examples)]

    def loss(scale: float) -> float:
        return sum(
            len(rows) * log_loss(softmax(scale * strengths[rows]), examples.won[rows])
            for rows in tables
        )

    scale = min(SHARPENINGS, key=loss)
    return network._replace(output=scale * network.output, direct=scale * network.direct)


def _for_plain_features(network: Network, mean: Array, spread: Array) -> Network:
    """The scaling goes into the weights. A softmax ignores what all seats gain alike."""
    scale = np.concatenate([spread, np.ones(len(LEVELS))])
    hidden = network.hidden / scale[:, None]
    bias = network.bias - mean @ hidden[: len(mean)]
    return Network(hidden, bias, network.output, network.direct / scale)
