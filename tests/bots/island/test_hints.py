"""A hint suggests only offers that are likely to be taken."""

import pytest

from benchmarks.hints import hint, offers
from games.engines.island.actions import AnswerTrade, CounterTrade, OfferTrade, WithdrawTrade
from games.engines.island.components.resources import Cards
from games.engines.island.engine import ENGINE
from games.engines.island.events import PlentyTaken
from games.engines.island.state import Phase
from tests.bots.island.asking import ask, sight, town


def short_of_an_ore(rival):
    """Seat 0 lacks an ore for a city and has wood to spare. The table has seen seat 1's cards."""
    scene = town()
    scene.give(0, grain=2, ore=2, wood=2)
    scene.give(1, rival)
    scene.events.append(PlentyTaken(1, rival))
    return scene


def hinted(scene):
    action = hint(sight(scene), None).action
    ENGINE.check(scene.state, 0, action)
    return action


NEEDS_WOOD = Cards(ore=1, brick=1)
NEEDS_ITS_ORE = Cards(ore=3, grain=2, wood=4)


def test_it_asks_a_rival_who_can_spare_the_card_and_use_what_is_offered():
    action = hinted(short_of_an_ore(NEEDS_WOOD))
    assert (type(action), action.get, bool(action.give.wood)) == (OfferTrade, Cards(ore=1), True)


def test_it_does_not_ask_for_a_card_that_its_holder_needs_though_the_bot_would():
    scene = short_of_an_ore(NEEDS_ITS_ORE)
    assert isinstance(ask("expert", scene).action, OfferTrade)
    assert not isinstance(hinted(scene), OfferTrade)


def test_it_does_not_ask_when_everyone_can_see_that_it_is_about_to_win():
    scene = short_of_an_ore(NEEDS_WOOD)
    scene.deal(0, *["knight"] * 12)
    scene.state.card_played = True
    assert isinstance(ask("expert", scene).action, OfferTrade)
    assert not isinstance(hinted(scene), OfferTrade)


def test_it_stops_asking_a_rival_who_keeps_saying_no():
    scene = short_of_an_ore(NEEDS_WOOD)
    for offer in (1, 2, 3):
        scene.events += scene.play(OfferTrade(Cards(grain=1), Cards(ore=1)))
        scene.events += scene.play(AnswerTrade(offer, accept=False), seat=1)
        scene.events += scene.play(WithdrawTrade(offer))
    scene.state.offers_made = 0
    assert not isinstance(hinted(scene), OfferTrade)


def test_it_declines_rather_than_make_a_hopeless_counter():
    scene = short_of_an_ore(Cards(ore=3, grain=2, wood=4, brick=1))
    scene.pass_turn_to(1)
    scene.state.phase = Phase.MAIN
    scene.play(OfferTrade(Cards(brick=1), Cards(wood=2)), seat=1)
    assert isinstance(ask("expert", scene).action, CounterTrade)
    assert hinted(scene) == AnswerTrade(1, accept=False)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_in_whole_games_most_hinted_offers_are_accepted(level):
    accepted, made, _ = map(
        sum, zip(*(offers(hint, level, seed) for seed in range(8)), strict=True)
    )
    assert made >= 8
    assert accepted >= 0.75 * made
