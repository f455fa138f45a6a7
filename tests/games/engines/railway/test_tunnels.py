import pytest

from games.engines.railway import events
from games.engines.railway.actions import ClaimRoute, DrawDeck, ForfeitTunnel, Pass, PayTunnel
from games.engines.railway.engine import ENGINE
from games.engines.railway.views import TunnelView
from tests.games.engines.railway.small_game import ROW, SmallGame

IN_RED = ClaimRoute(0, "red", 0)
IN_WILDS = ClaimRoute(0, None, 2)


def at_a_tunnel(hand):
    return SmallGame("AB 2 grey tunnel").give(hand)


def test_with_nothing_to_add_the_route_is_claimed():
    game = at_a_tunnel("red*2")
    assert game.play(IN_RED, "blue green black") == [
        events.TunnelAttempted(0, 0, {"red": 2}, ("blue", "green", "black"), 0),
        events.RouteClaimed(0, 0, {"red": 2}, 2),
    ]
    assert (game.view.tunnel, game.view.discards, game.view.turn) == (None, 5, 1)


def test_the_payment_leaves_the_hand_at_once_and_each_match_or_wild_adds_a_card():
    game = at_a_tunnel("red*3")
    game.play(IN_RED, "red wild blue")
    assert game.view.tunnel == TunnelView(0, "red", {"red": 2}, ("red", "wild", "blue"), 2)
    assert (game.hand(), game.view.players[0].cards, game.view.discards) == ({"red": 1}, 1, 0)
    assert (game.view.phase, game.view.routes[0]) == ("tunnel", None)


def test_extras_are_paid_in_the_colour_or_wilds_and_trains_and_points_follow_the_print():
    game = at_a_tunnel("red*4 wild*2")
    game.play(IN_RED, "red red blue")
    assert game.legal() == [PayTunnel(0), ForfeitTunnel()]
    assert ENGINE.alternatives(game.state, 0, PayTunnel(0)) == [PayTunnel(1), PayTunnel(2)]
    assert game.play(PayTunnel(1)) == [events.RouteClaimed(0, 0, {"red": 3, "wild": 1}, 2)]
    assert (game.hand(), game.view.discards) == ({"red": 1, "wild": 1}, 7)
    assert (game.view.players[0].trains, game.view.players[0].score) == (43, 2)


def test_a_payment_with_one_coloured_card_is_in_that_colour():
    game = at_a_tunnel("red wild")
    game.play(ClaimRoute(0, "red", 1), "red red blue")
    assert game.view.tunnel.extra == 2


@pytest.mark.parametrize("claim", [IN_WILDS, ClaimRoute(0, "red", 2)])
def test_after_all_wilds_only_wilds_count_and_the_extras_must_be_wilds(claim):
    game = at_a_tunnel("wild*3 red*3")
    game.play(claim, "red red wild")
    assert (game.view.tunnel.color, game.view.tunnel.extra) == (None, 1)
    game.refuses(PayTunnel(0), "You paid in wilds alone, so add 1 wild.")
    game.play(PayTunnel(1))
    assert game.hand() == {"red": 3}


@pytest.mark.parametrize(
    ("hand", "claim", "reason"),
    [("red*2 blue", IN_RED, "You need 1 more red card."), ("wild*2 red", IN_WILDS, "1 more wild.")],
)
def test_a_player_who_cannot_pay_is_still_asked(hand, claim, reason):
    game = at_a_tunnel(hand)
    game.play(claim, "wild blue blue")
    assert (game.view.phase, game.legal()) == ("tunnel", [ForfeitTunnel()])
    game.refuses(PayTunnel(1), reason)


def test_a_forfeit_returns_the_payment_discards_the_revealed_cards_and_ends_the_turn():
    game = at_a_tunnel("red*5")
    game.play(IN_RED, "red blue blue")
    assert game.play(ForfeitTunnel()) == [events.TunnelForfeited(0, 0, {"red": 2})]
    assert (game.hand(), game.view.discards, game.view.turn) == ({"red": 5}, 3, 1)
    assert (game.view.routes[0], game.view.players[0].trains) == (None, 45)


def test_fewer_cards_are_revealed_when_deck_and_discards_run_out_and_never_the_payment():
    game = at_a_tunnel("red*2").lay(row=ROW, deck="blue", discards="red")
    game.play(IN_RED, "blue red")
    assert game.view.tunnel.revealed == ("blue", "red")


def test_with_no_cards_to_reveal_the_tunnel_is_claimed():
    game = at_a_tunnel("red*2").lay(row=ROW, deck="")
    game.play(IN_RED)
    assert game.view.routes[0] == 0


@pytest.mark.parametrize("action", [Pass(), DrawDeck(), IN_RED])
def test_a_pending_tunnel_must_be_answered(action):
    game = at_a_tunnel("red*5")
    game.play(IN_RED, "red blue blue")
    game.refuses(action, "Pay for the tunnel or give it up first.")


@pytest.mark.parametrize("wilds", [-1, 2, 10**30])
def test_the_extras_cannot_be_overpaid_or_underpaid(wilds):
    game = at_a_tunnel("red*5 wild*5")
    game.play(IN_RED, "red blue blue")
    game.refuses(PayTunnel(wilds), "That costs 1 card")


def test_the_default_is_to_pay_if_possible():
    for hand, default in [("red*3", PayTunnel(0)), ("red*2", ForfeitTunnel())]:
        game = at_a_tunnel(hand)
        game.play(IN_RED, "red blue blue")
        assert ENGINE.default(game.state, 0) == default
