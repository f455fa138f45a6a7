import pytest

from games.engines.island.actions import (
    AnswerTrade,
    ConfirmTrade,
    CounterTrade,
    OfferTrade,
    RetractAnswer,
    WithdrawTrade,
)
from games.engines.island.components.resources import FREE, Cards
from games.engines.island.state import Phase
from tests.bots.island.asking import ask, every_level, kinds, planners, play_turn, town
from tests.games.engines.island.scene import NORTH_COAST

ORE, WOOD = Cards(ore=1), Cards(wood=1)


@pytest.fixture
def scene():
    """Seat 0 is one ore short of a city and has wood to spare. Seat 1 has ore."""
    scene = town()
    scene.give(0, grain=2, ore=2, wood=2)
    scene.give(1, ore=1, brick=2, wool=1)
    return scene


def offered(scene, give, get, **fields):
    scene.pass_turn_to(1)
    scene.state.phase, scene.state.rolled = Phase.MAIN, True
    scene.play(OfferTrade(give, get, **fields), seat=1)
    return scene


@every_level
def test_it_accepts_the_card_that_completes_its_city(level, scene):
    assert ask(level, offered(scene, ORE, WOOD)).action == AnswerTrade(1, accept=True)


@every_level
def test_it_does_not_sell_the_cards_that_it_is_saving(level, scene):
    scene = offered(scene, Cards(brick=1), Cards(grain=2, ore=2))
    assert ask(level, scene).action == AnswerTrade(1, accept=False)


@planners
def test_it_counters_for_what_it_needs(level, scene):
    action = ask(level, offered(scene, Cards(brick=1), Cards(wood=2))).action
    assert isinstance(action, CounterTrade)
    assert action.get.ore


@planners
def test_it_will_not_feed_a_player_about_to_win(level, scene):
    scene.city(1, *NORTH_COAST[1:6:2])
    assert ask(level, offered(scene, ORE, WOOD)).action == AnswerTrade(1, accept=False)


@planners
def test_it_asks_for_what_it_lacks_at_most_twice_and_never_in_the_same_words(level):
    scene = town()
    scene.give(0, grain=2, ore=2, wood=2)
    scene.give(1, ore=2)
    actions = play_turn(level, scene)
    offers = [action for action in actions if isinstance(action, OfferTrade)]
    assert 1 <= len(offers) == len(set(offers)) <= 2
    assert offers[0].get.ore
    assert kinds(actions).count(WithdrawTrade) == len(offers)


@planners
def test_it_is_patient_until_everyone_has_answered(level, scene):
    scene.play(OfferTrade(WOOD, ORE))
    decision = ask(level, scene)
    assert (decision.action, decision.patient) == (WithdrawTrade(1), True)
    scene.play(AnswerTrade(1, accept=True), seat=1)
    assert ask(level, scene).patient
    scene.play(AnswerTrade(1, accept=False), seat=2)
    decision = ask(level, scene)
    assert (decision.action, decision.patient) == (ConfirmTrade(1, 1), False)


@planners
def test_it_turns_down_a_greedy_counter(level, scene):
    scene.play(OfferTrade(WOOD, ORE))
    scene.play(CounterTrade(1, ORE, Cards(wood=2, grain=2)), seat=1)
    assert ask(level, scene).action == WithdrawTrade(1)


@every_level
def test_asked_for_any_card_it_names_a_spare_one_for_what_it_needs(level, scene):
    scene = offered(scene, ORE, FREE, any_card=True)
    assert ask(level, scene).action == CounterTrade(1, WOOD, ORE)


@every_level
@pytest.mark.parametrize("hand", [{}, {"brick": 1}, {"grain": 2, "ore": 3}])
def test_asked_for_any_card_it_declines_with_none_to_spare(level, hand):
    scene = town()
    scene.give(0, **hand)
    scene.give(1, brick=1)
    scene = offered(scene, Cards(brick=1), FREE, any_card=True)
    assert ask(level, scene).action == AnswerTrade(1, accept=False)


@planners
def test_it_withdraws_once_its_only_taker_has_backed_out(level, scene):
    scene.play(OfferTrade(WOOD, ORE, to=(1,)))
    scene.play(AnswerTrade(1, accept=True), seat=1)
    scene.play(RetractAnswer(1), seat=1)
    decision = ask(level, scene)
    assert (decision.action, decision.patient) == (WithdrawTrade(1), False)
