"""Each shipped map as a network: its counts, and what keeps play on it balanced."""

from collections import Counter
from itertools import combinations

import pytest

from games.engines.railway.map import DEFAULT_MAP, load_map
from tests.games.engines.railway.map.map_designs import on_every_map, read_design
from tests.games.engines.railway.map.map_shapes import distances


@pytest.fixture(scope="module")
def board(name):
    return load_map(name)


@pytest.fixture(scope="module")
def design(name):
    return read_design(name)


@pytest.fixture(scope="module")
def far(board):
    return distances(board)


@pytest.fixture(scope="module")
def links(board):
    return Counter(frozenset((route.a, route.b)) for route in board.routes)


@pytest.fixture(scope="module")
def coloured(board):
    return [route for route in board.routes if route.color != "grey"]


@on_every_map
def test_the_counts_are_those_of_the_design(board, design):
    counts = (len(board.cities), len(board.routes), len(board.tickets))
    assert counts == (design.cities, design.routes, design.tickets)
    assert sum(route.tunnel for route in board.routes) == design.tunnels
    assert sum(route.ferry > 0 for route in board.routes) == design.ferries
    assert sum(ticket.long for ticket in board.tickets) == design.long_tickets


def test_denver_to_omaha_is_four_long():
    board = load_map(DEFAULT_MAP)
    ends = {i for i, city in enumerate(board.cities) if city.name in ("Denver", "Omaha")}
    assert {route.length for route in board.routes if {route.a, route.b} == ends} == {4}


@on_every_map
def test_lengths_run_from_one_to_the_longest_with_several_of_each(board, design):
    lengths = Counter(route.length for route in board.routes)
    assert sorted(lengths) == list(range(1, design.longest_route + 1))
    assert min(lengths.values()) >= design.fewest_of_a_length


@on_every_map
def test_there_are_as_many_double_routes_as_designed(links, design):
    assert design.doubles[0] <= list(links.values()).count(2) <= design.doubles[1]


@on_every_map
def test_about_a_third_of_the_routes_are_grey(board, coloured):
    assert 0.3 <= 1 - len(coloured) / len(board.routes) <= 0.37


@on_every_map
def test_the_eight_colours_differ_by_at_most_three_spaces(coloured):
    spaces = Counter(route.color for route in coloured for _ in range(route.length))
    assert len(spaces) == 8
    assert max(spaces.values()) - min(spaces.values()) <= 3


@on_every_map
def test_no_two_routes_of_one_colour_meet_at_a_city(coloured):
    met = Counter((city, route.color) for route in coloured for city in (route.a, route.b))
    assert max(met.values()) == 1


@on_every_map
def test_there_are_as_many_spaces_as_designed(board, design):
    assert design.spaces[0] <= sum(route.length for route in board.routes) <= design.spaces[1]


@on_every_map
def test_every_city_has_two_neighbours_and_three_routes(board, links):
    for index, city in enumerate(board.cities):
        halves = [count for link, count in links.items() if index in link]
        assert len(halves) >= 2, city.name
        assert sum(halves) >= 3, city.name


@on_every_map
def test_no_single_link_holds_the_map_together(board, links):
    for lost in links:
        reached = {0}
        while more := [k for k in links if k != lost and len(k & reached) == 1]:
            reached.update(*more)
        assert len(reached) == len(board.cities), [board.cities[city].name for city in lost]


@on_every_map
def test_a_ticket_is_worth_its_shortest_path(board, far):
    assert [t.points for t in board.tickets] == [far[t.a][t.b] for t in board.tickets]


@on_every_map
def test_tickets_are_worth_everything_from_the_least_to_the_most(board, design):
    least, most = design.ticket_points
    assert {t.points for t in board.tickets if not t.long} == set(range(least, most + 1))


@on_every_map
def test_long_tickets_are_worth_the_most_and_differ_by_at_most_a_point(board, design):
    worths = [ticket.points for ticket in board.tickets if ticket.long]
    assert all(design.ticket_points[1] < points <= min(worths) + 1 for points in worths)


@on_every_map
def test_no_two_tickets_join_the_same_cities(board):
    assert all({p.a, p.b} != {q.a, q.b} for p, q in combinations(board.tickets, 2))


@on_every_map
def test_no_ticket_is_done_with_one_route(board, links):
    assert not any(frozenset((ticket.a, ticket.b)) in links for ticket in board.tickets)


@on_every_map
def test_every_city_is_on_two_or_three_tickets(board):
    ends = Counter(city for ticket in board.tickets for city in (ticket.a, ticket.b))
    assert {ends[city] for city in range(len(board.cities))} == {2, 3}


@on_every_map
def test_every_route_is_on_a_shortest_path_for_some_ticket(board, far):
    for route in board.routes:
        assert any(
            far[ticket.a][near] + route.length + far[beyond][ticket.b] == ticket.points
            for ticket in board.tickets
            for near, beyond in ((route.a, route.b), (route.b, route.a))
        ), route
