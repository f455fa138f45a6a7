"""The bots on boards with ferries, long tickets and rules of their own."""

import pytest

from bots.railway.budget import Budget
from bots.railway.master import counting, prospects
from bots.railway.position import Position
from games.engines.railway.actions import ClaimRoute, DrawDeck, DrawFaceUp, PlaceStation
from games.engines.railway.components.cards import WILD
from tests.bots.railway.choices import choice, choices, decision
from tests.games.engines.railway.small_game import SmallGame, pile

planners = pytest.mark.parametrize("level", ["expert", "master"])
WILD_SHOWING = "red orange wild green blue"


def bound_for_a_ferry(cards, row=WILD_SHOWING):
    return SmallGame("AB 3 grey ferry 2", "AB 9").give(cards).give_tickets(0).lay(row)


@planners
def test_a_planner_takes_a_face_up_wild_that_its_ferry_lacks(level):
    assert choice(level, bound_for_a_ferry("black*3 wild")) == DrawFaceUp(2)


@planners
def test_a_planner_sails_once_it_has_the_wilds(level):
    assert choice(level, bound_for_a_ferry("black wild*2")) == ClaimRoute(0, "black", 2)


@planners
def test_a_planner_keeps_a_ferrys_wild_from_another_route(level):
    game = SmallGame("AB 2 red, BC 4 blue ferry 1", "AC 9").give("red wild").give_tickets(0)
    assert not any(isinstance(move, ClaimRoute) for move in choices(level, game, seeds=5))


@planners
def test_a_planner_goes_by_land_when_the_ferry_is_no_shorter(level):
    game = SmallGame("AB 2 grey ferry 1, AC 1 red, CB 1 red", "AB 9").give("red*2").give_tickets(0)
    assert choice(level, game.lay(row="- - - - -", deck="")).route in (1, 2)


@planners
def test_a_planner_wants_no_station_in_a_game_without_them(level):
    def blocked(**rules):
        game = SmallGame("AB 2 red", "AB 20", **rules).own(0, seat=1)
        return choice(level, game.give("black").give_tickets(0))

    assert isinstance(blocked(), PlaceStation)
    assert not isinstance(blocked(stations=0), PlaceStation)


def test_a_beginner_claims_a_ferry_only_with_its_wilds():
    def ferries(cards):
        moves = choices("beginner", bound_for_a_ferry(cards))
        return [move for move in moves if isinstance(move, ClaimRoute) and move.route == 0]

    assert ferries("black*3 wild") == []
    assert ferries("black*3 wild*2") == [ClaimRoute(0, "black", 2)]


def test_colours_cant_make_up_for_a_ferrys_wilds():
    budget = Budget(SmallGame("AB 4 red ferry 2").state.track, pile("red*5 wild"), [0])
    assert (budget.missing, budget.wilds_short, budget.claim(0)) == (1, 1, None)


def test_a_hint_to_take_a_wild_names_the_ferry_and_points_at_it():
    hint = decision("expert", bound_for_a_ferry("black"))
    assert hint.reason == "Collect wilds for the A–B ferry, which needs 2 wilds."
    assert hint.place == {"route": 0}


def test_with_no_wild_showing_a_hint_says_that_the_deck_may_bring_one():
    hint = decision("expert", bound_for_a_ferry("black", row="red*5"))
    assert hint.action == DrawDeck()
    assert "needs a wild" in hint.reason


def test_the_master_counts_from_the_boards_own_deck():
    game = SmallGame(cards=5, wilds=30).give("wild*2")
    assert counting.deck_odds(Position(game.sight()))[WILD] == 28 / (70 - 5 - 2)


def test_the_master_expects_no_long_ticket_from_a_draw():
    game = SmallGame("AB 1", "AB 20 long, AC 5, AD 7, AE 6")
    position = Position(game.sight())
    assert (prospects._unseen(position), position.typical_ticket) == ([1, 2, 3], 6)
