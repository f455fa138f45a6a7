"""What bots ask of people."""

import random

import pytest
from msgspec.structs import replace

from benchmarks.offers import offers, unwilling
from bots.island import STRATEGIES
from bots.island.company import Company
from bots.island.position import Position
from games.engines.island.actions import AnswerTrade, OfferTrade, WithdrawTrade
from games.engines.island.components.resources import Cards
from games.engines.island.state import Phase
from tests.bots.island.asking import planners, sight
from tests.bots.island.test_hints import NEEDS_ITS_ORE, NEEDS_WOOD, short_of_an_ore

WOOD, ORE = Cards(wood=1), Cards(ore=1)


def move(level, scene, **fields):
    return STRATEGIES[level](replace(sight(scene), **fields), random.Random(0)).action


def asked(action):
    return (action.to or (1, 2)) if isinstance(action, OfferTrade) else ()


def may_ask(scene, give=WOOD, get=ORE):
    company = Company(Position(replace(sight(scene), people=(1,))))
    return company.may_ask(1, give.counts, get.counts)


def offer_from_another_bot(scene, accept):
    """With `accept` None, the person lets it lapse. Then it is seat 0's turn again."""
    scene.events += scene.pass_turn_to(1) + scene.pass_turn_to(2)
    scene.state.phase, number = Phase.MAIN, scene.state.next_offer
    scene.give(2, wool=1)
    scene.events += scene.play(OfferTrade(Cards(wool=1), ORE), seat=2)
    if accept is not None:
        scene.events += scene.play(AnswerTrade(number, accept), seat=1)
    scene.events += scene.play(WithdrawTrade(number), seat=2) + scene.pass_turn_to(0)


def rounds_of_rest(scene):
    for rounds in range(20):
        if may_ask(scene):
            return rounds
        for seat in (1, 2, 0):
            scene.events += scene.pass_turn_to(seat)
    return None


@planners
def test_a_person_is_asked_for_a_card_that_they_can_spare(level):
    assert 1 in asked(move(level, short_of_an_ore(NEEDS_WOOD), people=(1,)))


@planners
def test_nobody_is_asked_for_a_card_that_only_a_person_holds_and_needs(level):
    assert not asked(move(level, short_of_an_ore(NEEDS_ITS_ORE), people=(1,)))


@planners
def test_the_other_bots_are_still_asked(level):
    scene = short_of_an_ore(NEEDS_ITS_ORE)
    scene.give(2, ore=1, brick=1)
    assert asked(move(level, scene, people=(1,))) == (2,)


@planners
def test_a_person_who_is_away_from_a_slow_game_is_not_asked(level):
    assert not asked(move(level, short_of_an_ore(NEEDS_WOOD), people=(1,), away=(1,)))


def test_a_person_is_never_asked_for_more_cards_than_they_get():
    scene = short_of_an_ore(Cards(ore=2, brick=1))
    assert (may_ask(scene), may_ask(scene, get=Cards(ore=2))) == (True, False)


@pytest.mark.parametrize(
    ("answers", "rounds"),
    [
        ([False], 1),
        ([None], 1),
        ([False, None], 2),
        ([False] * 3, 4),
        ([False] * 6, 8),
        ([False, False, True], 0),
    ],
)
def test_each_refusal_in_a_row_doubles_a_persons_rest_from_every_bot(answers, rounds):
    scene = short_of_an_ore(NEEDS_WOOD)
    for accept in answers:
        offer_from_another_bot(scene, accept)
    assert rounds_of_rest(scene) == rounds


def test_a_person_who_refuses_everything_is_soon_left_in_peace():
    assert (
        offers("expert", unwilling, 0).asked <= 5 < 20 < offers("expert", unwilling, 0, False).asked
    )
