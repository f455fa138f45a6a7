"""The master can't be haggled out of a game."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.island import SPARRING, STRATEGIES
from bots.island.master.rivals import Rivals
from bots.island.master.search import Search
from bots.island.master.tracking import certain_cards
from bots.island.master.trading import Trader
from bots.island.position import Position
from bots.island.shopping import ONE, plus
from games.engines.island.actions import AnswerTrade, OfferTrade, WithdrawTrade
from games.engines.island.components.resources import Cards
from games.engines.island.state import Phase
from tests.bots.island.asking import rivals_turn, seen, sight, town
from tests.games.engines.island.scene import NORTH, NORTH_COAST, SOUTH_COAST

MASTER, RELEASED = STRATEGIES["master"], SPARRING["master-0.1.0"]


def accepts(bot, scene, give, get):
    """Seat 1 makes the offer, hears seat 0's answer, and withdraws it."""
    number = scene.state.next_offer
    scene.events += scene.play(OfferTrade(give, get), seat=1)
    answer = bot(sight(scene), random.Random(0)).action
    scene.events += scene.play(WithdrawTrade(number), seat=1)
    return answer == AnswerTrade(number, accept=True)


def stakes(scene):
    return MASTER.stakes(Position(sight(scene)))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    hand=st.tuples(*[st.integers(0, 4)] * 5),
    seed=st.integers(0, 5),
    hand_limit=st.integers(7, 12),
    target=st.integers(8, 15),
)
def test_a_hand_is_worth_more_than_any_that_a_discard_would_leave(hand, seed, **options):
    worth = Search(stakes(town(seed=seed, **options))).root.hand_worth
    assert all(worth(plus(hand, card)) > worth(hand) for card in ONE)


def test_holding_eight_cards_it_does_not_give_five_for_one():
    scene = rivals_turn(town(seats=4))
    seen(scene, 0, wool=8)
    seen(scene, 1, ore=1, brick=4)
    answers = [accepts(bot, scene, Cards(ore=1), Cards(wool=5)) for bot in (MASTER, RELEASED)]
    assert answers == [False, True]


@pytest.mark.parametrize(("ore", "accepted"), [(0, True), (2, False)])
def test_it_charges_for_what_a_partner_can_build_at_once(ore, accepted):
    scene = rivals_turn(town())
    seen(scene, 0, ore=1, wood=2, wool=1, grain=1)
    seen(scene, 1, brick=1, grain=2, ore=ore)
    assert accepts(MASTER, scene, Cards(brick=1), Cards(ore=1)) == accepted


def test_its_price_rises_with_each_offer_of_a_turn():
    scene = rivals_turn(town())
    seen(scene, 0, ore=1, wood=2, wool=1, grain=1)
    seen(scene, 1, brick=1, grain=2)
    answers = [accepts(MASTER, scene, Cards(brick=1), Cards(ore=1)) for _ in range(20)]
    assert (answers[0], answers[-1]) == (True, False)


def test_it_stays_dearer_for_six_rounds_after_a_turn_of_many_offers():
    def price():
        return Trader(Search(stakes(scene)), random.Random(0)).price(1)

    scene = rivals_turn(town())
    seen(scene, 1, brick=1)
    for _ in range(3):
        accepts(MASTER, scene, Cards(brick=1), Cards(ore=1))
    prices = []
    for _ in range(8):
        rivals_turn(scene)
        prices.append(price())
    assert prices[0] == prices[5] > prices[6] == prices[7]


def test_it_learns_from_an_offer_what_its_maker_holds():
    scene = rivals_turn(town())
    scene.give(1, ore=2)
    accepts(MASTER, scene, Cards(ore=2), Cards(wool=1))
    assert certain_cards(Position(sight(scene)))[1] == [0, 0, 0, 0, 2]


def three_points_short(**options):
    """Seat 1 shows 5 of 8 points. Two roads would bring it Longest Road, and a city the game."""
    scene = town(target=8, **options)
    scene.settle(1, NORTH_COAST[1], NORTH_COAST[3], NORTH_COAST[5])
    scene.road(1, NORTH[2:5])
    assert scene.view.players[1].points == 5
    return scene


def test_it_sees_the_card_that_would_let_a_rival_win_next_turn():
    scene = three_points_short()
    seen(scene, 0, ore=1)
    seen(scene, 1, wood=2, brick=2, grain=2, ore=2, wool=1)
    rivals, wool, ore = Rivals(stakes(scene), random.Random(0)), ONE[2], ONE[4]
    before = rivals.win_chance(1)
    assert before < 0.5
    assert before + rivals.added_win_chance(1, ore, wool) == pytest.approx(1)


def test_no_price_buys_the_card_that_wins_the_game():
    scene = rivals_turn(three_points_short())
    seen(scene, 0, ore=1, wood=1, brick=1, grain=1)
    seen(scene, 1, wood=2, brick=2, grain=2, ore=2, wool=2)
    answers = [accepts(bot, scene, Cards(wool=2), Cards(ore=1)) for bot in (MASTER, RELEASED)]
    assert answers == [False, True]


def test_it_robs_a_rival_who_holds_a_win_rather_than_the_leader():
    scene = three_points_short(phase=Phase.ROBBER)
    scene.city(2, *SOUTH_COAST[3:7:3])
    seen(scene, 1, wood=2, brick=2, grain=2, ore=3)
    seen(scene, 2, ore=3)
    victims = [bot(sight(scene), random.Random(0)).action.victim for bot in (MASTER, RELEASED)]
    assert victims == [1, 2]
