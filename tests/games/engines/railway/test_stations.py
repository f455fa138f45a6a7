import random
from itertools import combinations, product

import pytest

from games.engines.railway import events
from games.engines.railway.actions import DrawTickets, KeepTickets, PlaceStation
from games.engines.railway.engine import ENGINE
from games.engines.railway.rules import journeys
from games.engines.railway.views import Borrowing, HeldTicket
from tests.games.engines.railway.small_game import CITIES, SmallGame


def complete(game):
    return [held.ticket for held in game.me().tickets if held.complete]


def test_stations_cost_one_two_and_three_cards_and_there_is_no_fourth():
    game = SmallGame().give("red*7")
    for city, left in enumerate([6, 4, 1]):
        assert game.me().station_cost == city + 1
        game.play(PlaceStation(city, "red", 0))
        assert (game.hand(), game.view.players[0].stations) == ({"red": left}, 2 - city)
        assert (game.view.stations[city], game.view.turn) == (0, 1)
        game.passes()
    assert game.me().station_cost is None
    game.give("red*4").refuses(PlaceStation(5, "red", 0), "You have no stations left.")


def test_a_station_is_paid_in_one_colour_and_wilds_stand_in():
    game = SmallGame()
    game.station("A")
    game.passes()
    game.give("red blue").refuses(PlaceStation(1, "red", 0), "You need 1 more card of one colour.")
    game.give("wild")
    assert ENGINE.alternatives(game.state, 0, PlaceStation(1, "red", 1)) == [
        PlaceStation(1, "blue", 1)
    ]
    happened = game.play(PlaceStation(1, "blue", 1))
    assert happened == [events.StationPlaced(0, 1, {"blue": 1, "wild": 1})]


def test_any_city_without_a_station_will_do():
    game = SmallGame()
    game.station("C")
    game.give("red", seat=1).refuses(PlaceStation(2, "red", 0), "C already has a station.")
    assert len(game.legal(PlaceStation)) == len(CITIES) - 1


@pytest.mark.parametrize("city", [-1, len(CITIES), 10**30])
def test_there_is_no_city_off_the_map(city):
    SmallGame().give("red").refuses(PlaceStation(city, "red", 0), "There is no such city.")


@pytest.mark.parametrize("city", "BC")
def test_a_station_borrows_a_route_both_ways_for_all_its_owner_s_tickets(city):
    game = SmallGame("AB 1, BC 1, CD 1", "AD 5, DB 4").give_tickets(0, 1).own(0, 2).own(1, seat=1)
    assert events.RouteBorrowed(0, CITIES.index(city), 1) in game.station(city)
    assert game.me().tickets == (HeldTicket(0, True, (0, 1, 2)), HeldTicket(1, True, (2, 1)))


def test_a_station_borrows_neither_open_routes_nor_distant_ones():
    game = SmallGame("AB 1, BC 1", "AB 5, BC 5").give_tickets(0, 1).own(1, seat=1)
    game.station("A")
    assert (game.me().borrowed, complete(game)) == ((Borrowing(0, None),), [])


def test_of_two_tickets_that_need_different_routes_only_the_better_counts():
    game = SmallGame("AB 1, AC 1", "AB 5, AC 8").give_tickets(0, 1).own(0, 1, seat=1)
    game.station("A")
    assert (game.me().borrowed, complete(game)) == ((Borrowing(0, 1),), [1])


def test_equal_points_go_to_the_route_that_completes_more_tickets():
    game = SmallGame("AB 1, AC 1, CD 1", "AB 9, AC 4, AD 5").give_tickets(0, 1, 2)
    game.own(2).own(0, 1, seat=1).station("A")
    assert complete(game) == [1, 2]


def test_the_choice_is_made_again_after_a_rival_s_claim():
    game = SmallGame("AB 1, AC 1", "AB 5, AC 8").give_tickets(0, 1).own(0, seat=1)
    game.station("A")
    assert game.claim(1)[1:] == [
        events.RouteBorrowed(0, 0, 1),
        events.TicketReopened(0, 0, 5),
        events.TicketCompleted(0, 1, 8),
    ]
    assert game.view.players[0].score == 8


def test_the_choice_is_made_again_after_new_tickets_and_own_claims():
    game = SmallGame("AB 1, AC 1, BD 1", "AB 5, AC 8, AD 6").give_tickets(0, 2).own(0, 1, seat=1)
    game.station("A")
    game.passes()
    game.play(DrawTickets(), tickets=[1])
    game.play(KeepTickets((1,)))
    assert complete(game) == [1]
    game.passes()
    game.claim(2)
    assert complete(game) == [0, 2]


def test_a_borrowed_route_is_no_part_of_the_longest_route():
    game = SmallGame("AB 3, BC 1, CD 2", "AD 5").give_tickets(0).own(0, 2).own(1, seat=1)
    game.station("B")
    assert (complete(game), game.finish()[0].longest) == ([0], 3)


def worth(game, routes):
    """The points and number of the tickets that these routes join, by flooding."""
    board, won = game.state.track.board, []
    for ticket in (board.tickets[index] for index in game.players[0].tickets):
        reached = {ticket.a}
        for _ in routes:
            for ends in ({board.routes[r].a, board.routes[r].b} for r in routes):
                reached |= ends if ends & reached else set()
        won += [ticket.points] * (ticket.b in reached)
    return sum(won), len(won)


@pytest.mark.parametrize("seed", range(40))
def test_the_choice_matches_brute_force(seed):
    rng = random.Random(seed)
    pairs = ["".join(pair) for pair in combinations("ABCDEFGH", 2)]
    names = rng.sample(pairs, 14)
    tickets = ", ".join(f"{pair} {rng.randint(4, 7)}" for pair in rng.sample(pairs, 6))
    game = SmallGame(", ".join(f"{name} 1" for name in names), tickets).give_tickets(*range(6))
    cities, own, rivals = rng.sample("ABCDEFGH", 1 + seed % 3), [], []
    for city in cities:
        game.station(city)
        game.passes()

    for route in range(12):
        seat = rng.choice([0, 1, 1, 1])
        (rivals if seat else own).append(route)
        game.own(route, seat=seat)
        offers = [[r for r in rivals if city in names[r]] or [None] for city in cities]
        choices = {
            choice: worth(game, own + [r for r in choice if r is not None])
            for choice in product(*offers)
        }
        points = sum(game.state.track.board.tickets[t].points for t in complete(game))
        chosen = tuple(borrowing.route for borrowing in game.me().borrowed)
        assert choices[chosen] == max(choices.values()) == (points, len(complete(game)))


def test_routes_into_one_piece_of_a_dense_network_are_tried_once(monkeypatch):
    ring = "DEFGHIJKLMNO"
    own = [f"{a}{b} 1" for a, b in combinations(ring, 2)][:45]
    rivals = [f"{hub}{city} 1" for hub in "ABC" for city in ring] + ["AB 1", "BC 1", "AC 1"]
    game = SmallGame(", ".join(own + rivals), "AD 4, BE 5, CF 6").give_tickets(0, 1, 2)
    for city in "ABC":
        game.station(city)
        game.passes()
    game.own(*range(45)).own(*range(45, 45 + len(rivals)), seat=1)

    tried, joined_by = [], journeys._joined_by
    monkeypatch.setattr(journeys, "_joined_by", lambda *args: tried.append(1) or joined_by(*args))
    journeys.review(game.state, 0, [])
    assert (complete(game), len(tried)) == ([0, 1, 2], 3**3)
