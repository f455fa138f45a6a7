"""The arithmetic of fitting the network."""

import numpy as np
import pytest

pytest.importorskip("numba")

from bots.island.grandmaster import weights
from bots.island.grandmaster.kernels.mind import INPUTS
from bots.island.grandmaster.training import fitting


def loss(network, lessons):
    wide = np.maximum(lessons.inputs @ network["first"] + network["first_bias"], 0)
    scores = np.maximum(wide @ network["second"] + network["second_bias"], 0) @ network["last"]
    tables = np.split(scores, lessons.seats.cumsum()[:-1])
    logs = np.concatenate([table - np.log(np.exp(table).sum()) for table in tables])
    return -(lessons.targets @ logs) / len(tables)


def test_the_slopes_are_those_of_the_loss():
    rng = np.random.default_rng(0)
    network = {name: each.astype("f8") for name, each in weights.trained().items()}
    seats = np.array([2, 4, 6])
    targets = np.concatenate([rng.dirichlet([1] * count) for count in seats])
    lessons = fitting.Lessons(rng.random((12, INPUTS)) / 3, targets, seats)
    slopes, _ = fitting.slopes(network, lessons)
    for name, each in network.items():
        nudge = rng.normal(0, 1e-7, each.shape)
        rise = loss(network | {name: each + nudge}, lessons) - loss(network, lessons)
        assert rise == pytest.approx((slopes[name] * nudge).sum(), rel=1e-2)


def test_a_batch_keeps_each_positions_rows_together():
    seats = np.array([2, 4, 3, 6])
    owners = np.repeat(seats, seats).astype("f4")
    batch = fitting.Lessons(owners[:, None], owners, seats).some(20, np.random.default_rng(0))
    assert batch.targets.tolist() == np.repeat(batch.seats, batch.seats).tolist()
