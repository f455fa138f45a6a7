"""Estimates how a game will end for the mover, so that a move is credited only with the change.

It is told how the rivals really stand, which makes it a steadier judge. It never plays.
"""

import numpy as np

from bots.railway.grandmaster.kernels.compiling import Floats, Ints, Singles
from bots.railway.grandmaster.kernels.context import PRIVATE
from bots.railway.grandmaster.kernels.mind import CONTEXT
from bots.railway.grandmaster.kernels.records import NONE
from bots.railway.grandmaster.training.climbing import Climbers

INPUTS, WIDTH = CONTEXT + 3 * PRIVATE, 64
BATCH = 1024
PROSPECT, TURNS, TRAINS = 0, 3, 5
"""Places in a context."""


def inputs_of(contexts: Singles, latest: Ints, seats: Ints) -> Singles:
    """Each context, then the summaries of the best rival, the quickest and the average."""
    present = (latest != NONE) & (np.arange(latest.shape[1]) != seats[:, None])
    summaries = np.vstack([contexts[:, :PRIVATE], np.zeros((1, PRIVATE), np.float32)])
    places, rows = np.where(present, latest, NONE), np.arange(len(seats))
    best = np.where(present, summaries[:, PROSPECT][places], -np.inf).argmax(1)
    slowness = summaries[:, TURNS] + summaries[:, TRAINS]
    quickest = np.where(present, slowness[places], np.inf).argmin(1)
    mean = sum(summaries[column] for column in places.T) / np.maximum(1, present.sum(1))[:, None]
    parts = [contexts, summaries[places[rows, best]], summaries[places[rows, quickest]], mean]
    return np.hstack(parts, dtype=np.float32)


class Critic:
    """Its layers are a hidden one, that one's weights in the answer, and the inputs' own."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        hidden = rng.normal(0, INPUTS**-0.5, (INPUTS, WIDTH)).astype(np.float32)
        self.layers = [hidden, np.zeros((WIDTH, 1), np.float32), np.zeros((INPUTS, 1), np.float32)]
        self._climbers = Climbers(self.layers)

    def values(self, inputs: Singles) -> Floats:
        hidden, out, direct = self.layers
        return np.array(np.maximum(inputs @ hidden, 0) @ out + inputs @ direct, np.float64).ravel()

    def learn(self, inputs: Singles, returns: Floats, rate: float) -> None:
        hidden, out, direct = self.layers
        for batch in np.array_split(self._rng.permutation(len(inputs)), len(inputs) // BATCH + 1):
            rows = inputs[batch]
            layer = np.maximum(rows @ hidden, 0)
            errors = returns[batch, None].astype(np.float32) - layer @ out - rows @ direct
            gradients = [rows.T @ (errors * (layer > 0)) * out.T, layer.T @ errors, rows.T @ errors]
            self._climbers.climb(gradients, rate)
