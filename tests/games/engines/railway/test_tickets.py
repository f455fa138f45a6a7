import pytest

from games.engines.railway import events
from games.engines.railway.actions import DrawTickets, KeepTickets, Pass
from games.engines.railway.engine import ENGINE
from games.engines.railway.views import HeldTicket
from tests.games.engines.railway.small_game import SmallGame

FIVE = "AB 5, AC 4, AD 6, AE 7, AF 8"


def choosing(tickets=FIVE):
    game = SmallGame("AB 1", tickets)
    game.play(DrawTickets(), tickets=[0, 1, 2])
    return game


def test_three_are_drawn_and_any_one_or_more_may_be_kept():
    game = choosing()
    assert (game.me().offered, game.me().must_keep, game.view.ticket_deck) == ((0, 1, 2), 1, 2)
    assert len(game.legal()) == len(game.legal(KeepTickets)) == 7
    assert game.play(KeepTickets((2,))) == [events.TicketsKept(0, 1, 2, (2,), (0, 1, 2))]
    assert (game.view.players[0].tickets, game.view.ticket_deck, game.view.turn) == (1, 4, 1)


def test_returned_tickets_come_again_only_after_all_the_others():
    game = choosing()
    game.play(KeepTickets((2,)))
    game.play(DrawTickets(), tickets=[4, 3])
    assert game.me(1).offered == (4, 3, 0)


def test_the_last_ticket_must_be_kept_and_then_none_can_be_drawn():
    game = SmallGame(tickets="AB 5")
    game.play(DrawTickets(), tickets=[0])
    game.refuses(KeepTickets(()), "Keep at least 1 ticket.")
    game.play(KeepTickets((0,)))
    game.refuses(DrawTickets(), "There are no tickets left.")


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (KeepTickets((3,)), "only tickets that you were offered"),
        (KeepTickets((0, -1)), "only tickets that you were offered"),
        (KeepTickets((10**30,)), "only tickets that you were offered"),
        (KeepTickets((0, 0)), "the same ticket twice"),
        (Pass(), "Choose which tickets to keep first."),
        (DrawTickets(), "Choose which tickets to keep first."),
    ],
)
def test_a_bad_choice_is_refused(action, reason):
    choosing().refuses(action, reason)


def test_the_default_keeps_the_cheapest():
    assert ENGINE.default(choosing().state, 0) == KeepTickets((1,))


def test_a_ticket_is_complete_as_soon_as_own_routes_join_its_cities():
    game = SmallGame("AB 1, CB 2, CD 1", "AC 9").give_tickets(0).own(0, 2)
    assert (game.view.players[0].score, game.me().net_score, game.me().penalty) == (2, -7, 9)
    assert events.TicketCompleted(0, 0, 9) in game.claim(1)
    assert game.me().tickets == (HeldTicket(0, True, (0, 1)),)
    assert (game.view.players[0].score, game.me().net_score, game.me().penalty) == (13, 13, 0)


def test_a_rival_s_route_joins_nothing():
    game = SmallGame("AB 1, BC 1", "AC 9").give_tickets(0).own(0).own(1, seat=1)
    assert game.me().tickets == (HeldTicket(0, False, ()),)


def test_a_ticket_picked_up_already_joined_counts_at_once():
    game = SmallGame("AB 1", "AB 5").own(0)
    game.play(DrawTickets(), tickets=[0])
    assert events.TicketCompleted(0, 0, 5) in game.play(KeepTickets((0,)))
    assert game.view.players[0].score == 6
