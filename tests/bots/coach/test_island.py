"""The mistakes that the coach finds in Island Rivals, and the moves that it lets be."""

import pytest

from bots.coach.mistakes import Judge
from bots.island.coach.wins import winning_line
from games.engines.island import actions
from games.engines.island.components.resources import Cards
from games.engines.island.engine import ENGINE
from games.engines.island.state import Phase
from tests.bots.island.asking import sight, town
from tests.games.engines.island.scene import LOWER, Scene


def mistake(scene, action, seat=0):
    ENGINE.check(scene.state, seat, action)
    return Judge(ENGINE, len(scene.players)).mistake(sight(scene, seat), action, 1)


def near_the_end(short=1):
    """Seat 0 shows 7 points, with settlements to make into cities."""
    scene = town(target=7 + short)
    scene.city(0, LOWER[1], LOWER[9])
    scene.settle(0, LOWER[5])
    return scene


def test_an_opening_on_a_poor_corner_is_told_with_both_corners_pips():
    scene = Scene(seats=2, phase=Phase.SET_UP_SETTLEMENT)
    scene.events, corners = [], scene.board.vertices
    poor = next(vertex for vertex, corner in enumerate(corners) if corner.pips == 2)
    found = mistake(scene, actions.BuildSettlement(poor))
    pips = corners[found.better.vertex].pips
    assert str(found.reason) == (
        f"Your corner pays 2 cards in 36 rolls, and the better one pays {pips}."
    )
    assert pips >= 9
    assert mistake(scene, found.better) is None


@pytest.mark.parametrize(
    ("short", "hand", "card"),
    [
        (1, Cards(grain=2, ore=3), None),
        (1, Cards(wool=4, grain=2, ore=2), None),
        (1, Cards(grain=2, ore=1), "year_of_plenty"),
        (1, Cards(grain=2), "monopoly"),
        (1, Cards(wood=2, brick=2, wool=1, grain=1), None),
        (2, Cards(), "knight"),
        (2, Cards(wood=2, brick=2), "road_building"),
        (2, Cards(grain=4, ore=6), None),
    ],
)
def test_a_missed_win_is_a_line_that_the_rules_let_one_play_to_the_end(short, hand, card):
    scene = near_the_end(short)
    scene.give(0, hand)
    scene.give(1, ore=3)
    scene.deal(0, *filter(None, [card]))
    scene.players[0].knights = 2
    found = mistake(scene, actions.EndTurn())
    assert found.reason.key == "coach.island.missed_win"
    assert mistake(scene, found.better) is None
    scene.play(found.better)
    while scene.awaited:
        scene.play(winning_line(scene.state, 0)[0])
    assert scene.state.winner == 0


def test_no_win_is_missed_by_a_hand_that_is_a_card_short_or_a_card_that_is_too_new():
    scene = near_the_end()
    scene.give(0, grain=2, ore=2)
    scene.deal(0, "year_of_plenty")
    scene.state.new_dev_cards = tuple(scene.players[0].dev_cards)
    assert mistake(scene, actions.EndTurn()) is None


def test_buying_a_card_with_a_winning_hand_is_a_mistake_however_it_might_fall():
    scene = near_the_end()
    scene.give(0, wool=1, grain=2, ore=3)
    assert isinstance(mistake(scene, actions.BuyCard()).better, actions.BuildCity)


@pytest.mark.parametrize(("asked", "hands_over"), [(Cards(ore=1), True), (Cards(wool=1), False)])
def test_a_trade_with_the_leader_is_a_mistake_if_it_lets_them_win(asked, hands_over):
    scene = near_the_end()
    scene.give(0, wood=1, grain=2, ore=2)
    scene.give(1, asked)
    scene.play(actions.OfferTrade(Cards(wood=1), asked))
    found = mistake(scene, actions.AnswerTrade(1, accept=True), seat=1)
    assert (found and found.better) == (actions.AnswerTrade(1, False) if hands_over else None)


def test_a_monopoly_on_nothing_is_told_from_the_banks_stock():
    scene = town()
    scene.deal(0, "monopoly")
    scene.give(0, grain=4)
    scene.give(1, ore=6)
    found = mistake(scene, actions.PlayMonopoly("wool"))
    assert found.better == actions.PlayMonopoly("ore")
    assert "0 wool, but 6 ore" in str(found.reason)


def test_a_road_is_left_alone():
    scene = town()
    scene.give(0, wood=1, brick=1)
    assert not any(mistake(scene, road) for road in scene.legal(kind=actions.BuildRoad))
