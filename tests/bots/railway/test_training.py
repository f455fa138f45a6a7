"""The command that trains the grandmaster."""

import math

import numpy as np
import pytest

pytest.importorskip("numba")

from bots.railway.grandmaster import weights
from bots.railway.grandmaster.kernels.compiling import blank
from bots.railway.grandmaster.kernels.mind import Mind
from bots.railway.grandmaster.kernels.network import score_options
from bots.railway.grandmaster.simulation import Simulation
from bots.railway.grandmaster.training import __main__ as command
from bots.railway.grandmaster.training import gradients, practice, self_play
from bots.railway.position import Position
from tests.games.engines.railway.small_game import SmallGame

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("compiled")]


def test_the_gradient_is_the_slope_of_the_chosen_move_s_log_chance():
    game = SmallGame("AB 2 red, BC 3 blue, CD 2", "AC 9, BD 5").give("red*2 wild").give_tickets(0)
    choice = Simulation(Position(game.sight())).consider(weights.trained())
    choice.chosen = choice.options - 1
    start = np.load(weights.FOLDER / weights.SHIPPED_MAPS).astype(np.float32)
    gradient = np.zeros_like(start)
    networks = weights.as_network(start), weights.as_network(gradient)
    gradients.add_gradient.py_func(*networks, blank(Mind), [choice], [0], [1.0], 0.0, 0.0)

    def log_chance(step):
        score_options(weights.as_network(start + step), blank(Mind), choice)
        return math.log(choice.score[choice.chosen])

    step = np.random.default_rng(0).normal(0, 1e-4, start.shape).astype(np.float32)
    assert (log_chance(step) - log_chance(-step)) / 2 == pytest.approx(gradient @ step, rel=0.02)


def test_it_writes_new_weights_of_the_shipped_size(tmp_path, monkeypatch):
    # The loops round the player run as Python, which for two games is quicker than compiling them.
    monkeypatch.setattr(self_play, "practise", practice.practise.py_func)
    monkeypatch.setattr(self_play, "look_ahead", practice.look_ahead.py_func)
    monkeypatch.setattr(self_play, "GAMES_IN_A_ROUND", 1)
    monkeypatch.setattr(self_play, "CRITICS_HEAD_START", 1)
    command.main(["--lessons", "1", "--rounds", "1", "--invented", "1", "--out", str(tmp_path)])
    first, second = (
        np.load(tmp_path / name) for name in (weights.SHIPPED_MAPS, weights.OTHER_MAPS)
    )
    assert second.shape == np.load(weights.FOLDER / weights.OTHER_MAPS).shape
    assert 0 < np.abs(second - first).max() < 0.1
