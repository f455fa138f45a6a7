"""Whole games. The table refuses any illegal move, so a game that ends had none."""

import doctest
import os
import random
import re
import subprocess
import sys
from operator import le
from pathlib import Path

import msgspec
import pytest

from bots import effort
from bots.arena.table import Table
from bots.island import STRATEGIES
from bots.island.master import economy, tune
from bots.island.master.tracking import certain_cards, sample_hands
from bots.island.master.weights import Weights
from bots.island.position import Position
from games.conformance.random_games import random_game
from games.engines.island.engine import ENGINE
from games.engines.island.options import IslandOptions
from games.engines.sight import Sight
from tests.games.engines.conformance.island_kit import KIT


def hurried(strategy):
    return lambda sight, rng: strategy(msgspec.structs.replace(sight, effort=effort.LEAST), rng)


def table(levels, seed, **options):
    strategies = [hurried(STRATEGIES[level]) for level in levels]
    return Table(ENGINE, IslandOptions(**options), strategies, f"test {seed}")


@pytest.mark.slow
@pytest.mark.parametrize("level", STRATEGIES)
@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {"target": 15}),
        (3, {"target": 8, "friendly_robber": True}),
        (4, {"balanced_dice": True}),
    ],
)
def test_a_table_of_one_level_finishes_its_game(level, seats, options):
    game = table([level] * seats, seats, **options).play()
    assert game.state.winner is not None


@pytest.mark.slow
def test_each_level_can_take_over_a_seat_at_any_point_of_random_play():
    for seed in range(3):
        game = random_game(KIT, seed)
        seen = []
        for number, move in enumerate(game.moves):
            haggling = move.before.offers and number % 3 == 0
            if (haggling or number % 29 == 0) and move.seat in ENGINE.awaited(move.before):
                events = ENGINE.events_for(seen, move.seat)
                sight = Sight.of(ENGINE, game.options, move.before, move.seat, events)
                for strategy in STRATEGIES.values():
                    ENGINE.check(move.before, move.seat, strategy(sight, random.Random(0)).action)
            seen += move.events


@pytest.mark.slow
def test_an_expert_beats_beginners():
    wins = sum(table(["beginner"] * 3 + ["expert"], n).play().state.winner == 3 for n in range(20))
    assert wins >= 10


def test_the_expert_gives_a_one_line_reason_for_every_move():
    reasons = set()

    def expert(sight, rng):
        decision = STRATEGIES["expert"](sight, rng)
        reasons.add(decision.reason)
        return decision

    Table(ENGINE, IslandOptions(), [expert] * 4, "test reasons").play()
    assert len(reasons) > 20
    for reason in reasons:
        assert re.fullmatch(r"[A-Z].{8,98}\.", reason)


def test_tracked_cards_are_truly_held_and_sampled_hands_fit_the_table():
    game, rng = table(["expert"] * 4, 1), random.Random(0)
    placed = held = 0
    while game.play(game.moves + 7).awaited():
        position, players = Position(game.sight(0)), game.state.players
        certain = certain_cards(position)
        for deal in sample_hands(position, 2, rng):
            assert list(map(sum, zip(*deal.values(), strict=True))) == position.held_by_rivals
            for seat, hand in deal.items():
                assert sum(hand) == sum(players[seat].hand)
                assert all(map(le, certain[seat], hand))
                assert all(map(le, certain[seat], players[seat].hand))
                placed, held = placed + sum(certain[seat]), held + sum(hand)
    assert 0.6 * held < placed < held


def test_the_examples_of_production_flow_are_true():
    assert doctest.testmod(economy) == (0, 2)


@pytest.mark.slow
def test_a_game_is_the_same_in_another_process():
    script = "from tests.bots.island.test_games import *; print(mixed_game())"
    other = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.strip() == mixed_game()


def mixed_game():
    return repr(ENGINE.result(table(["master", "expert", "beginner"], 2).play().state))


@pytest.mark.slow
def test_tuning_moves_the_weights_and_gives_the_same_ones_again(tmp_path):
    files = [tmp_path / "first.json", tmp_path / "second.json"]
    for out in files:
        tune.main(["--generations", "1", "--games", "2", "--out", str(out)])
    first, second = (msgspec.json.decode(out.read_bytes(), type=Weights) for out in files)
    assert first == second != Weights()
