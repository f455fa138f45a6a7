"""Each shipped map as it is printed."""

import gzip
import json
import math
from functools import reduce
from itertools import accumulate, combinations, product

import pytest
from shapely import MultiPoint, Point, Polygon, box, symmetric_difference, union_all

from games.engines.railway.map import load_map
from scripts.scenery.__main__ import OUTPUT
from scripts.scenery.plan import read_plan
from tests.games.engines.railway.map.map_designs import on_every_map, read_design
from tests.games.engines.railway.map.map_shapes import bed, car_pitch, dot, middle_line, name_plate

pytestmark = on_every_map


@pytest.fixture(scope="module")
def board(name):
    return load_map(name)


@pytest.fixture(scope="module")
def links(board):
    return {(board.cities[r.a].name, board.cities[r.b].name): r for r in board.routes}


@pytest.fixture(scope="module")
def beds(board, links):
    return {names: bed(board, route) for names, route in links.items()}


@pytest.fixture(scope="module")
def scenery(board):
    return json.loads((OUTPUT / board.scenery).read_bytes())


@pytest.fixture(scope="module")
def dry(scenery):
    def area(layer):
        rings = (zip(accumulate(s[::2]), accumulate(s[1::2]), strict=True) for s in scenery[layer])
        shapes = [Polygon(ring).buffer(0) for ring in map(list, rings) if len(ring) > 3]
        # As on the page, a ring inside another is a hole: an inland sea, or an island in a lake.
        return reduce(symmetric_difference, shapes, Polygon())

    return area("land") - area("lakes")


def overlapping(pairs):
    return [(p, q) for (p, one), (q, other) in pairs if one.intersects(other)]


def by_name(board, shape):
    return [(city.name, shape(city)) for city in board.cities]


def test_no_two_routes_cross_or_touch(beds):
    assert overlapping(combinations(beds.items(), 2)) == []


def test_no_route_runs_over_a_city(board, beds):
    assert overlapping(product(beds.items(), by_name(board, dot))) == []


def test_no_name_lies_on_a_route_a_city_or_another_name(board, beds):
    names = by_name(board, name_plate)
    assert overlapping(product(names, [*beds.items(), *by_name(board, dot)])) == []
    assert overlapping(combinations(names, 2)) == []


def test_a_name_is_nearest_to_its_own_city(board):
    for city in board.cities:
        plate = name_plate(city)
        assert min(board.cities, key=lambda c: plate.distance(Point(c.x, c.y))) == city


def test_everything_is_on_the_board(board, beds):
    printed = union_all([*beds.values(), *map(name_plate, board.cities)])
    assert box(0, 0, board.width, board.height).contains(printed)


def test_a_car_is_within_an_eighth_of_one_size_on_every_route(board, links):
    for names, route in links.items():
        assert car_pitch(board, route) == pytest.approx(44, rel=1 / 8), names


def test_tunnels_lie_in_mountains(board, links, scenery):
    peaks = MultiPoint([(x, y) for x, y, _ in scenery["mountains"]]).buffer(30)
    for names, route in links.items():
        if route.tunnel:
            line = middle_line(board, route)
            assert line.intersection(peaks).length > line.length / 2, names


def test_ferries_lie_at_sea(board, links, dry):
    for names, route in links.items():
        if route.ferry:
            line = middle_line(board, route)
            assert line.difference(dry).length > line.length / 3, names


def test_every_city_is_within_a_car_of_its_real_place(name, board):
    places = read_design(name).places
    project = read_plan(name).projection
    for city in board.cities:
        assert math.dist((city.x, city.y), project(*places[city.name])) < 44, city.name


def test_every_city_stands_on_land(board, dry):
    assert [city.name for city in board.cities if dry.distance(Point(city.x, city.y)) > 2] == []


def test_the_scenery_is_a_light_download(board):
    assert len(gzip.compress((OUTPUT / board.scenery).read_bytes())) < 25 * 1024
