"""1,000 seeded games of random play, with every invariant checked after every move."""

import random
from collections import Counter

import pytest
from msgspec import structs

from games.engines.chance import RandomChance
from games.engines.island import events
from games.engines.island.engine import ENGINE
from games.engines.island.options import IslandOptions
from tests.games.engines.conformance.island_kit import unlisted
from tests.games.engines.island.invariants import (
    BOXES,
    assert_board_sound,
    assert_cards_conserved,
    assert_turn_sound,
    pieces,
)

GAMES_IN_A_BATCH = 100
MOST_MOVES = 100_000
"""When nobody can reach a high target, the game lasts until the last city is built. That can take
a random player with no ore of its own 2,000 rounds, as it does in game 491."""


def play(seed, happened, layout="classic"):
    rng = random.Random(seed)
    chance, haggling = RandomChance(rng), seed % 10 == 0
    options = IslandOptions(
        target=rng.randint(8, 15) if seed % 5 == 1 else 10,
        friendly_robber=rng.random() < 0.3,
        balanced_dice=rng.random() < 0.3,
    )
    if layout != "classic":
        options = structs.replace(options, layout=layout, hand_limit=7 + seed, fair_deal=seed > 2)
    seats = ENGINE.seats_for(options)
    state, checked = ENGINE.set_up(options, seats[seed % len(seats)], chance), None
    for _ in range(MOST_MOVES):
        if not (awaited := ENGINE.awaited(state)):
            return state
        seat = rng.choice(awaited)
        action = rng.choice(
            [*ENGINE.legal(state, seat), *(unlisted(state, seat, rng) if haggling else ())]
        )
        ENGINE.check(state, seat, action)
        happened.update(map(type, ENGINE.apply(state, seat, action, chance)))
        assert_cards_conserved(state)
        assert_turn_sound(state)
        if checked != (checked := pieces(state)):
            assert_board_sound(state)
    raise AssertionError(f"Game {seed} did not end.")


def assert_result_adds_up(state):
    standings = ENGINE.result(state)
    for standing in standings:
        assert standing.score == sum(structs.astuple(standing.points))
        assert standing.stats["resources_produced"] == sum(standing.production.counts)
    totals = sum((Counter(standing.stats) for standing in standings), Counter())
    assert totals["resources_stolen"] == totals["resources_lost"]
    assert totals["dev_cards_bought"] == sum(BOXES[state.options.layout][1]) - sum(state.deck)


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 1000, GAMES_IN_A_BATCH))
def test_random_games_end_and_keep_every_invariant(first):
    happened = Counter()
    for seed in range(first, first + GAMES_IN_A_BATCH):
        assert_result_adds_up(play(seed, happened))
    assert {events.TradeMade, events.TradeCountered, events.AwardMoved} <= happened.keys()


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["large", "lagoon"])
def test_so_do_those_on_the_other_layouts(layout):
    happened = Counter()
    for seed in range(6):
        assert_result_adds_up(play(seed, happened, layout))
    assert {events.TradeMade, events.AwardMoved, events.GameEnded} <= happened.keys()
