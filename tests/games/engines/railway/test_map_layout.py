"""North America as it is printed."""

import gzip
import json
import math
from itertools import accumulate, combinations, product

import pytest
from shapely import MultiPoint, Point, Polygon, box, union_all

from games.engines.railway.map import DEFAULT_MAP, load_map
from scripts.scenery.__main__ import OUTPUT
from scripts.scenery.plan import read_plan
from tests.games.engines.railway.map_shapes import bed, car_pitch, dot, middle_line, name_plate

BOARD = load_map(DEFAULT_MAP)
LINKS = {(BOARD.cities[r.a].name, BOARD.cities[r.b].name): r for r in BOARD.routes}
SCENERY = (OUTPUT / BOARD.scenery).read_bytes()
REAL_PLACES = {
    "Albuquerque": (35.1, -106.7),
    "Atlanta": (33.8, -84.4),
    "Billings": (45.8, -108.5),
    "Boise": (43.6, -116.2),
    "Boston": (42.4, -71.1),
    "Chicago": (41.9, -87.6),
    "Chihuahua": (28.6, -106.1),
    "Cincinnati": (39.1, -84.5),
    "Denver": (39.7, -105.0),
    "Detroit": (42.3, -83.0),
    "Dodge City": (37.8, -100.0),
    "Edmonton": (53.5, -113.5),
    "Fort Worth": (32.8, -97.3),
    "Galveston": (29.3, -94.8),
    "Halifax": (44.6, -63.6),
    "Memphis": (35.1, -90.0),
    "Miami": (25.8, -80.2),
    "Minneapolis": (45.0, -93.3),
    "Monterrey": (25.7, -100.3),
    "New Orleans": (29.9, -90.1),
    "New York": (40.7, -74.0),
    "Norfolk": (36.9, -76.3),
    "Omaha": (41.3, -95.9),
    "Portland": (45.5, -122.7),
    "Québec": (46.8, -71.2),
    "Regina": (50.5, -104.6),
    "Salt Lake City": (40.8, -111.9),
    "San Diego": (32.7, -117.2),
    "San Francisco": (37.8, -122.4),
    "Savannah": (32.1, -81.1),
    "Spokane": (47.7, -117.4),
    "Sudbury": (46.5, -81.0),
    "Thunder Bay": (48.4, -89.2),
    "Tucson": (32.2, -111.0),
    "Vancouver": (49.3, -123.1),
    "Winnipeg": (49.9, -97.1),
}


@pytest.fixture(scope="module")
def beds():
    return {names: bed(BOARD, route) for names, route in LINKS.items()}


def overlapping(pairs):
    return [(p, q) for (p, one), (q, other) in pairs if one.intersects(other)]


def by_name(shape):
    return [(city.name, shape(city)) for city in BOARD.cities]


def test_no_two_routes_cross_or_touch(beds):
    assert overlapping(combinations(beds.items(), 2)) == []


def test_no_route_runs_over_a_city(beds):
    assert overlapping(product(beds.items(), by_name(dot))) == []


def test_no_name_lies_on_a_route_a_city_or_another_name(beds):
    names = by_name(name_plate)
    assert overlapping(product(names, [*beds.items(), *by_name(dot)])) == []
    assert overlapping(combinations(names, 2)) == []


def test_a_name_is_nearest_to_its_own_city():
    for city in BOARD.cities:
        plate = name_plate(city)
        assert min(BOARD.cities, key=lambda c: plate.distance(Point(c.x, c.y))) == city


def test_everything_is_on_the_board(beds):
    printed = union_all([*beds.values(), *map(name_plate, BOARD.cities)])
    assert box(0, 0, BOARD.width, BOARD.height).contains(printed)


def test_a_car_is_within_an_eighth_of_one_size_on_every_route():
    for names, route in LINKS.items():
        assert car_pitch(BOARD, route) == pytest.approx(44, rel=1 / 8), names


def test_tunnels_lie_in_mountains():
    peaks = MultiPoint([(x, y) for x, y, _ in json.loads(SCENERY)["mountains"]]).buffer(30)
    for names, route in LINKS.items():
        if route.tunnel:
            line = middle_line(BOARD, route)
            assert line.intersection(peaks).length > line.length / 2, names


def test_every_city_is_within_a_car_of_its_real_place():
    project = read_plan(DEFAULT_MAP).projection
    for city in BOARD.cities:
        assert math.dist((city.x, city.y), project(*REAL_PLACES[city.name])) < 44, city.name


def test_every_city_stands_on_land():
    scenery = json.loads(SCENERY)

    def area(layer):
        rings = (zip(accumulate(s[::2]), accumulate(s[1::2]), strict=True) for s in scenery[layer])
        return union_all([Polygon(ring).buffer(0) for ring in map(list, rings) if len(ring) > 3])

    dry = area("land") - area("lakes")
    assert [city.name for city in BOARD.cities if dry.distance(Point(city.x, city.y)) > 2] == []


def test_the_scenery_is_a_light_download():
    assert len(gzip.compress(SCENERY)) < 25 * 1024
