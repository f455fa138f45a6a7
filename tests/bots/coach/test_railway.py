"""The mistakes that the coach finds in Railway Rivals, and the moves that it lets be."""

import pytest

from bots.coach.mistakes import Judge
from games.engines.railway import actions
from games.engines.railway.engine import ENGINE
from games.engines.railway.state import FinalRound
from tests.games.engines.railway.small_game import SmallGame

ROUTES = "AB 3 red, BC 3 blue, CD 6 green, DE 6 white, FG 4 black, HI 2 grey, JK 5 yellow"
TICKETS = "AB 4, AC 8, CE 12, FG 5, JK 6, HI 3"


def mistake(game, action):
    ENGINE.check(game.state, 0, action)
    return Judge(ENGINE, 2).mistake(game.sight(), action, 1)


def small_game(**rules):
    return SmallGame(ROUTES, TICKETS, **rules).give_tickets(4, seat=1)


def test_a_ticket_beyond_the_trains_is_hopeless():
    game = small_game(trains=10)
    game.play(actions.DrawTickets(), tickets=[0, 2, 3])
    found = mistake(game, actions.KeepTickets((0, 2)))
    assert 2 not in found.better.tickets
    assert str(found.reason) == "C–E needed at least 12 more trains, and you had 10."
    assert mistake(game, found.better) is None


@pytest.mark.parametrize(("stations", "hopeless"), [(0, True), (1, False)])
def test_a_ticket_that_a_station_could_save_is_not_called_hopeless(stations, hopeless):
    game = small_game(stations=stations).own(1, seat=1)
    game.play(actions.DrawTickets(), tickets=[0, 1, 3])
    found = mistake(game, actions.KeepTickets((0, 1)))
    assert (bool(found) and str(found.reason) == "No way was left to join A–C.") is hopeless


def test_a_last_turn_is_held_to_the_points_that_it_could_have_scored():
    game = small_game().give_tickets(1).own(0).own(6, seat=1).give("blue*3")
    game.state.final_round = FinalRound(1, "trains")
    found = mistake(game, actions.DrawDeck())
    assert found.better == actions.ClaimRoute(1, "blue", 0)
    # The route's 4, the ticket's 8 and its penalty, and the longest route's 10.
    assert str(found.reason) == "It was your last turn, and you could have scored 30 points more."
    assert found.lost > 0.3
    assert mistake(game, found.better) is None


def test_a_claim_that_leaves_too_few_trains_names_the_ticket_that_it_loses():
    game = small_game(trains=13, stations=0).give_tickets(1).own(3).own(6, 4, seat=1)
    game.give("red*3 blue*3 white*2")
    found = mistake(game, actions.ClaimRoute(5, "white", 0))
    assert str(found.reason) == "That put A–C out of reach."
    assert found.better.route in (0, 1)
    assert mistake(game, actions.ClaimRoute(0, "red", 0)) is None
