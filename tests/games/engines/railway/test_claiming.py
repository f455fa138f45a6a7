import pytest

from games.engines.railway import events
from games.engines.railway.actions import (
    ClaimRoute,
    DrawDeck,
    ForfeitTunnel,
    KeepTickets,
    PayTunnel,
)
from games.engines.railway.engine import ENGINE
from tests.games.engines.railway.small_game import SmallGame

DOUBLE = "AB 2 red, AB 2 blue"


@pytest.mark.parametrize(("length", "points"), [(1, 1), (2, 2), (3, 4), (4, 7), (5, 10), (6, 15)])
def test_a_route_takes_its_length_in_trains_and_scores_by_it(length, points):
    game = SmallGame(f"AB {length} red")
    assert game.claim(0) == [events.RouteClaimed(0, 0, {"red": length}, points)]
    view = game.view
    assert (view.players[0].score, view.players[0].trains) == (points, 45 - length)
    assert (view.routes[0], view.discards, view.turn) == (0, length, 1)


def test_nine_green_less_a_green_six_leaves_three():
    game = SmallGame("AB 6 green").give("green*9")
    game.play(ClaimRoute(0, "green", 0))
    assert game.hand() == {"green": 3}


def test_a_route_takes_only_its_own_colour():
    game = SmallGame("AB 2 red").give("red*2 blue*2")
    game.refuses(ClaimRoute(0, "blue", 0), "That route takes red cards, not blue cards.")


def test_a_grey_route_takes_any_one_colour():
    game = SmallGame("AB 3 grey").give("red*2 blue*2")
    game.refuses(ClaimRoute(0, "red", 0), "You need 1 more card of one colour.")
    game.give("blue").play(ClaimRoute(0, "blue", 0))
    assert game.hand() == {"red": 2}


@pytest.mark.parametrize(
    ("color", "wilds", "left"),
    [
        ("red", 0, {"wild": 3}),
        ("red", 2, {"red": 2, "wild": 1}),
        (None, 3, {"red": 3}),
        ("red", 3, {"red": 3}),
    ],
)
def test_the_player_chooses_how_many_wilds_stand_in(color, wilds, left):
    game = SmallGame("AB 3 red").give("red*3 wild*3")
    game.play(ClaimRoute(0, color, wilds))
    assert game.hand() == left


def test_the_listed_payment_spares_wilds_and_large_sets_and_the_rest_are_alternatives():
    game = SmallGame("AB 2 grey").give("red*4 blue*2 green wild*2")
    listed = game.legal(ClaimRoute)[0]
    assert listed == ClaimRoute(0, "blue", 0)
    others = {(way.color, way.wilds) for way in ENGINE.alternatives(game.state, 0, listed)}
    assert others == {("red", 0), ("red", 1), ("blue", 1), ("green", 1), (None, 2)}


@pytest.mark.parametrize(
    ("hand", "action", "reason"),
    [
        ("red wild", ClaimRoute(0, "red", 1), "You need 2 more red cards."),
        ("red wild", ClaimRoute(0, None, 0), "You need 2 more red cards."),
        ("red*4", ClaimRoute(0, "red", 1), "You need 1 more wild to pay that way."),
        ("red*2 wild*2", ClaimRoute(0, "red", 0), "You need 2 more red cards to pay that way."),
        ("red*4", ClaimRoute(0, None, 0), "Choose a colour to pay with."),
        ("red*5", ClaimRoute(0, "red", -1), "use from 0 to 4 wilds"),
        ("wild*5", ClaimRoute(0, None, 5), "use from 0 to 4 wilds"),
        ("red*4", ClaimRoute(0, "red", 10**30), "use from 0 to 4 wilds"),
        ("red*4", ClaimRoute(-1, "red", 0), "There is no such route."),
        ("red*4", ClaimRoute(10**30, "red", 0), "There is no such route."),
    ],
)
def test_a_bad_claim_is_refused_in_a_player_s_words(hand, action, reason):
    SmallGame("AB 4 red").give(hand).refuses(action, reason)


def test_one_train_cannot_fill_a_route_of_four():
    game = SmallGame("AB 4 red").give("red*4")
    game.players[0].trains = 1
    game.refuses(ClaimRoute(0, "red", 0), "That route takes 4 trains, and you have 1.")


def test_a_route_is_claimed_once():
    game = SmallGame("AB 1 red").own(0, seat=1).give("red")
    game.refuses(ClaimRoute(0, "red", 0), "A–B is already claimed.")


@pytest.mark.parametrize("seats", [4, 5])
def test_the_owner_of_one_half_may_not_claim_the_other_but_a_rival_may(seats):
    game = SmallGame(DOUBLE, seats=seats).own(0).give("blue*2")
    game.refuses(ClaimRoute(1, "blue", 0), "You can't own both halves")
    assert (game.view.closed, game.me(0).closed, game.me(1).closed) == ((), (1,), ())
    game.passes()
    game.claim(1)
    assert game.view.routes[:2] == (0, 1)


@pytest.mark.parametrize("seats", [2, 3])
def test_with_two_or_three_players_one_half_closes_the_other(seats):
    game = SmallGame(DOUBLE, seats=seats).own(0, seat=1).give("blue*2")
    game.refuses(ClaimRoute(1, "blue", 0), "only one half of a double route")
    assert game.view.closed == game.me().closed == (1,)


def test_nobody_moves_out_of_turn():
    SmallGame().refuses(DrawDeck(), "It's not your turn.", seat=1)


@pytest.mark.parametrize("action", [KeepTickets((0,)), PayTunnel(0), ForfeitTunnel()])
def test_an_answer_needs_a_question(action):
    SmallGame().refuses(action, "There is nothing to answer.")
