import random
from itertools import combinations, pairwise

import pytest

from games.engines.masks import members
from games.engines.railway.components.track import track_of
from games.engines.railway.map import DEFAULT_MAP, load_map
from games.engines.railway.rules import longest
from tests.games.engines.railway.small_game import CITIES, board_of

MOST_SETS_WEIGHED = 1500


def network(routes):
    track = track_of(board_of(routes))
    return track, track.every_route >> 1  # All but the board's spare route.


def brute_force(track, routes):
    def onward(city, left):
        exits = members(track.touching[city] & left)
        trails = (
            track.routes[r].length + onward(track.far_end(r, city), left ^ 1 << r) for r in exits
        )
        return max(trails, default=0)

    return max(onward(city, routes) for city in range(len(track.touching)))


def is_a_trail(track, trail):
    def runs_from(city):
        for route in trail:
            if not track.touching[city] >> route & 1:
                return False
            city = track.far_end(route, city)
        return True

    first = track.routes[trail[0]]
    return len(set(trail)) == len(trail) and (runs_from(first.a) or runs_from(first.b))


@pytest.mark.parametrize(
    ("routes", "length"),
    [
        ("", 0),
        ("AB 3, AC 4, AD 5", 9),
        ("AB 2, BC 2, CA 2", 6),
        ("AB 2, BC 2, CA 2, AD 1", 7),
        ("AB 1, BC 1, CA 1, AD 1, DE 1, EA 1", 6),
        ("AB 2, BC 2, DE 5", 5),
    ],
    ids=["nothing", "a Y", "a loop", "a loop and tail", "a figure of eight", "two pieces"],
)
def test_the_longest_route_may_loop_and_revisit_cities_but_not_routes(routes, length):
    assert longest.longest_length(*network(routes)) == length


@pytest.mark.parametrize("seed", range(60))
def test_it_matches_brute_force(seed):
    rng = random.Random(seed)
    pairs = rng.sample(list(combinations(CITIES[: 6 + seed % 7], 2)), rng.randint(4, 11))
    track, routes = network(", ".join(f"{a}{b} {rng.randint(1, 6)}" for a, b in pairs))
    trail = longest.longest_trail(track, routes)
    assert is_a_trail(track, trail)
    assert sum(track.routes[route].length for route in trail) == brute_force(track, routes)


@pytest.fixture
def weighed(monkeypatch):
    sets, ceiling = [], longest._ceiling
    monkeypatch.setattr(longest, "_ceiling", lambda *args: sets.append(1) or ceiling(*args))
    return sets


def grid(width, height, diagonals):
    rows = [CITIES[row * width :][:width] for row in range(height)]
    pairs = [pair for row in rows for pair in pairwise(row)]
    for upper, lower in pairwise(rows):
        pairs += zip(upper, lower, strict=True)
        pairs += zip(upper, lower[1:] if diagonals else "", strict=False)
    return pairs


@pytest.mark.parametrize(
    ("pairs", "length"),
    [
        (list(combinations(CITIES[:10], 2)), 41),
        (grid(6, 4, diagonals=False), 33),
    ],
    ids=["every pair of ten cities", "squares"],
)
def test_the_search_is_short_on_the_densest_networks_of_45_trains(pairs, length, weighed):
    track, routes = network(", ".join(f"{a}{b} 1" for a, b in pairs))
    assert len(longest.longest_trail(track, routes)) == length
    assert len(weighed) < MOST_SETS_WEIGHED


@pytest.mark.parametrize("seed", range(5))
def test_the_search_is_short_on_45_single_cars_in_a_mesh_of_triangles(seed, weighed):
    pairs = random.Random(seed).sample(grid(5, 5, diagonals=True), 45)
    track, routes = network(", ".join(f"{a}{b} 1" for a, b in pairs))
    assert is_a_trail(track, longest.longest_trail(track, routes))
    assert len(weighed) < MOST_SETS_WEIGHED


@pytest.mark.parametrize("seed", range(10))
def test_the_search_is_short_on_knots_of_short_routes_in_north_america(seed, weighed):
    track, rng = track_of(load_map(DEFAULT_MAP)), random.Random(seed)
    routes, near = 0, track.touching[rng.randrange(36)]
    while True:
        route = min(
            members(near & ~routes), key=lambda r: track.routes[r].length + 2 * rng.random()
        )
        if track.length_of(routes | 1 << route) > 45:
            break
        routes |= 1 << route
        near |= track.touching[track.routes[route].a] | track.touching[track.routes[route].b]
        for owned in members(routes):
            near &= ~track.twin[owned]
    trail = longest.longest_trail(track, routes)
    assert sum(track.routes[route].length for route in trail) == brute_force(track, routes)
    assert len(weighed) < MOST_SETS_WEIGHED
