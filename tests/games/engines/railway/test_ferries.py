import itertools

import pytest

from games.engines.contract import IllegalAction
from games.engines.railway.actions import ClaimRoute, DrawDeck
from games.engines.railway.components.cards import COLORS
from games.engines.railway.engine import ENGINE
from tests.games.engines.railway.small_game import SmallGame, pile

FERRIES = "AB 4 grey ferry 1, BC 3 red ferry 2, CD 2 grey ferry 2"
GREY, RED, ALL_WILD = range(3)


def holding(cards):
    return SmallGame(FERRIES).give(cards)


def listed(game, route):
    return [claim for claim in game.legal(ClaimRoute) if claim.route == route]


def test_a_ferry_takes_its_wilds_and_the_rest_in_one_colour_and_scores_by_length():
    game = holding("blue*4 wild*2")
    [claimed] = game.play(ClaimRoute(GREY, "blue", 1))
    assert (claimed.paid, claimed.points) == ({"blue": 3, "wild": 1}, 7)
    assert game.hand() == {"blue": 1, "wild": 1}
    assert game.state.discards == pile("blue*3 wild")
    assert game.view.players[0].trains == 41


@pytest.mark.parametrize(
    ("cards", "claim", "reason"),
    [
        ("blue*6", ClaimRoute(GREY, "blue", 0), "That ferry needs 1 wild, and you have 0."),
        ("red*3 wild", ClaimRoute(RED, None, 0), "That ferry needs 2 wilds, and you have 1."),
        ("blue*4 wild", ClaimRoute(GREY, "blue", 0), "pay with at least 1 wild."),
        ("red*3 wild*2", ClaimRoute(RED, "red", 1), "pay with at least 2 wilds."),
        ("red*3 wild*2", ClaimRoute(RED, "red", -1), "pay with at least 2 wilds."),
        ("blue wild*2", ClaimRoute(RED, None, 0), "You need 1 more red card."),
        ("blue*2 red wild", ClaimRoute(GREY, None, 0), "You need 1 more card of one colour."),
        (
            "blue red wild*2",
            ClaimRoute(RED, "blue", 2),
            "That route takes red cards, not blue cards.",
        ),
    ],
)
def test_a_refusal_says_what_the_ferry_lacks(cards, claim, reason):
    holding(cards).refuses(claim, reason)


def test_the_listed_payment_has_only_the_wilds_needed_and_the_smallest_set_that_will_do():
    assert listed(holding("blue*5 green*3 wild*3"), GREY) == [ClaimRoute(GREY, "green", 1)]
    assert listed(holding("blue*2 wild*3"), GREY) == [ClaimRoute(GREY, "blue", 2)]


def test_a_ferry_of_nothing_but_wilds_has_one_way_to_pay():
    game = holding("blue*2 wild*3")
    [claim] = listed(game, ALL_WILD)
    assert claim == ClaimRoute(ALL_WILD, None, 2)
    assert ENGINE.alternatives(game.state, 0, claim) == []


@pytest.mark.parametrize(("reds", "wilds"), list(itertools.product((0, 1, 4), range(5))))
def test_the_listed_payment_and_its_alternatives_are_all_that_is_accepted(reds, wilds):
    game = holding(f"red*{reds} blue*2 wild*{wilds}")
    for route, printed in enumerate(game.state.track.routes):
        tried = [ClaimRoute(route, c, w) for c in COLORS for w in range(printed.length)]
        tried.append(ClaimRoute(route, None, printed.length))
        offered = listed(game, route)
        offered += [way for claim in offered for way in ENGINE.alternatives(game.state, 0, claim)]
        assert {claim for claim in tried if is_accepted(game, claim)} == set(offered)
        assert all(claim.wilds >= printed.ferry for claim in offered)


def is_accepted(game, action):
    try:
        ENGINE.check(game.state, 0, action)
    except IllegalAction:
        return False
    return True


def test_a_timeout_spends_no_wilds_on_a_ferry():
    assert ENGINE.default(holding("wild*4").state, 0) == DrawDeck()
