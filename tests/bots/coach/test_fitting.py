"""The command that writes the weights."""

import random
import sys

import numpy as np
import pytest

from bots.coach.fitting.__main__ import main
from bots.coach.fitting.descent import Recipe, fit
from bots.coach.fitting.examples import Examples
from bots.coach.fitting.library import Library
from bots.coach.fitting.tables import varied_game
from bots.coach.network import Network, level_inputs, softmax
from bots.coach.subject import subject_of
from games.engines.catalog import engine_for
from games.engines.chance import RandomChance


@pytest.mark.parametrize("game", ["island", "railway"])
def test_the_weights_that_ship_are_for_the_features_that_there_are(game):
    engine, subject = engine_for(game), subject_of(game)
    state = engine.set_up(engine.read_options({}), 2, RandomChance(random.Random(0)))
    assert list(subject.features(state)[0]) == Network.load(subject.weights)[1]


def test_fitting_finds_the_true_odds_and_they_survive_the_file(tmp_path):
    rng, games = np.random.default_rng(0), 4000
    skill, levels = rng.normal(50, 10, (games, 2)), level_inputs(["expert"] * 2 * games)
    truth = softmax(skill / 10)
    first_won = rng.random(games) < truth[:, 0]
    won, features = np.stack([first_won, ~first_won], axis=1).ravel(), skill.reshape(-1, 1)
    examples = Examples(["skill"], features, levels, 1.0 * won, np.full(games, 2), np.arange(games))
    fit(examples, Recipe(epochs=20)).save(tmp_path / "weights.json", examples.names)
    network, names = Network.load(tmp_path / "weights.json")
    chances = softmax(network.strengths(np.hstack([features, levels])).reshape(-1, 2))
    assert names == ["skill"]
    assert abs(chances - truth).mean() < 0.02


def test_the_command_keeps_its_games_and_writes_weights(tmp_path, monkeypatch):
    weights = tmp_path / "weights.json"
    command = ["fitting", "railway", str(tmp_path), "--games", "1", "--to", str(weights)]
    monkeypatch.setattr(sys, "argv", command)
    main()
    assert Network.load(weights)[1] == Network.load(subject_of("railway").weights)[1]
    library = Library(tmp_path / "railway-fitting.jsonl", "railway")
    library.fill(1, lambda number: pytest.fail("It was played again."))
    (kept,), again = library.games(1), varied_game("railway", 0)
    assert [move.action for move in kept.moves] == [move.action for move in again.moves]
