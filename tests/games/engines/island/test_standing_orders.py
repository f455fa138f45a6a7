"""The moves that a player's standing orders make."""

import random

import pytest

from games.engines.chance import RandomChance
from games.engines.island.actions import Discard, EndTurn, Roll
from games.engines.island.components.resources import Cards
from games.engines.island.engine import ENGINE
from games.engines.island.options import IslandOptions
from games.engines.island.state import Phase

EVERYTHING = {"discard": "even", "forced": True, "pass": True, "offers": "decline"}


def position(phase, hand, dev_cards=(0,) * 5):
    state = ENGINE.set_up(IslandOptions(), 2, RandomChance(random.Random(0)))
    player = state.players[0]
    state.phase, player.hand, player.dev_cards = phase, list(hand), list(dev_cards)
    player.discard = sum(hand) // 2 if phase is Phase.DISCARD else 0
    return state


@pytest.mark.parametrize(
    ("order", "gone"),
    [
        ("even", Cards(wood=2, grain=1, ore=2)),
        ("city", Cards(wood=3, brick=1, wool=1)),
        ("road", Cards(wood=1, wool=1, grain=1, ore=2)),
        ("settlement", Cards(wood=2, grain=1, ore=2)),
    ],
)
def test_a_standing_discard_spares_what_it_is_to_keep(order, gone):
    state = position(Phase.DISCARD, [3, 1, 1, 2, 3])
    assert ENGINE.standing_move(state, 0, {"discard": order}) == Discard(gone)


@pytest.mark.parametrize(
    ("phase", "hand", "move"),
    [
        (Phase.ROLL, [1, 0, 0, 0, 0], Roll()),
        (Phase.DISCARD, [8, 0, 0, 0, 0], Discard(Cards(wood=4))),
        (Phase.DISCARD, [7, 1, 0, 0, 0], None),
        (Phase.MAIN, [0, 0, 0, 0, 0], EndTurn()),
        (Phase.MAIN, [1, 0, 0, 0, 0], None),
    ],
)
def test_a_forced_step_is_one_that_leaves_no_choice(phase, hand, move):
    state = position(phase, hand)
    assert ENGINE.standing_move(state, 0, {"forced": True}) == move
    assert ENGINE.standing_move(state, 0, ENGINE.read_orders({})) is None


@pytest.mark.parametrize("phase", [Phase.ROLL, Phase.MAIN])
@pytest.mark.parametrize("kind", range(5))
def test_no_order_shows_which_development_card_is_held(phase, kind):
    state = position(phase, [0] * 5, [int(each == kind) for each in range(5)])
    assert ENGINE.standing_move(state, 0, EVERYTHING) is None


def test_a_turn_is_not_ended_for_someone_who_can_buy_or_trade_with_the_bank():
    hands = [1, 0, 1, 0, 1], [0, 0, 1, 1, 1], [4, 0, 0, 0, 0]
    moves = [ENGINE.standing_move(position(Phase.MAIN, hand), 0, EVERYTHING) for hand in hands]
    assert moves == [EndTurn(), None, None]
