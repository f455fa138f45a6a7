"""North America as a network: its counts, and what keeps play on it balanced."""

from collections import Counter
from itertools import combinations

import pytest

from games.engines.railway.map import DEFAULT_MAP, load_map
from tests.games.engines.railway.map_shapes import distances

BOARD = load_map(DEFAULT_MAP)
CITIES = range(len(BOARD.cities))
LINKS = Counter(frozenset((route.a, route.b)) for route in BOARD.routes)
COLOURED = [route for route in BOARD.routes if route.color != "grey"]


@pytest.fixture(scope="module")
def far():
    return distances(BOARD)


def test_the_counts_are_those_of_the_rules():
    assert (len(BOARD.cities), len(BOARD.routes), len(BOARD.tickets)) == (36, 93, 46)
    assert sum(route.tunnel for route in BOARD.routes) == 13


def test_denver_to_omaha_is_four_long():
    ends = {i for i, city in enumerate(BOARD.cities) if city.name in ("Denver", "Omaha")}
    assert {route.length for route in BOARD.routes if {route.a, route.b} == ends} == {4}


def test_lengths_run_from_one_to_six_with_several_of_each():
    lengths = Counter(route.length for route in BOARD.routes)
    assert sorted(lengths) == [1, 2, 3, 4, 5, 6]
    assert min(lengths.values()) >= 4


def test_there_are_18_to_22_double_routes():
    assert 18 <= list(LINKS.values()).count(2) <= 22


def test_about_a_third_of_the_routes_are_grey():
    assert 28 <= len(BOARD.routes) - len(COLOURED) <= 34


def test_the_eight_colours_differ_by_at_most_three_spaces():
    spaces = Counter(route.color for route in COLOURED for _ in range(route.length))
    assert len(spaces) == 8
    assert max(spaces.values()) - min(spaces.values()) <= 3


def test_no_two_routes_of_one_colour_meet_at_a_city():
    met = Counter((city, route.color) for route in COLOURED for city in (route.a, route.b))
    assert max(met.values()) == 1


def test_there_are_280_to_320_spaces():
    assert 280 <= sum(route.length for route in BOARD.routes) <= 320


def test_every_city_has_two_neighbours_and_three_routes():
    for city in CITIES:
        halves = [count for link, count in LINKS.items() if city in link]
        assert len(halves) >= 2, BOARD.cities[city].name
        assert sum(halves) >= 3, BOARD.cities[city].name


def test_no_single_link_holds_the_map_together():
    for lost in LINKS:
        reached = {0}
        while more := [k for k in LINKS if k != lost and len(k & reached) == 1]:
            reached.update(*more)
        assert reached == set(CITIES), [BOARD.cities[city].name for city in lost]


def test_a_ticket_is_worth_its_shortest_path(far):
    assert [t.points for t in BOARD.tickets] == [far[t.a][t.b] for t in BOARD.tickets]


def test_tickets_are_worth_everything_from_4_to_22():
    assert {ticket.points for ticket in BOARD.tickets} == set(range(4, 23))


def test_no_two_tickets_join_the_same_cities():
    assert all({p.a, p.b} != {q.a, q.b} for p, q in combinations(BOARD.tickets, 2))


def test_no_ticket_is_done_with_one_route():
    assert not any(frozenset((ticket.a, ticket.b)) in LINKS for ticket in BOARD.tickets)


def test_every_city_is_on_two_or_three_tickets():
    ends = Counter(city for ticket in BOARD.tickets for city in (ticket.a, ticket.b))
    assert {ends[city] for city in CITIES} == {2, 3}


def test_every_route_is_on_a_shortest_path_for_some_ticket(far):
    for route in BOARD.routes:
        assert any(
            far[ticket.a][near] + route.length + far[beyond][ticket.b] == ticket.points
            for ticket in BOARD.tickets
            for near, beyond in ((route.a, route.b), (route.b, route.a))
        ), route
