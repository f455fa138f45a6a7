"""A board's printed shapes, worked out apart from the page's own geometry."""

import math

from shapely import LineString, Point, box

CAR_WIDTH = 18
TUNNEL_WIDTH = 25


def middle_line(board, route):
    """From city to city, along the circle through both and the bowed midpoint."""
    a, b = (complex(board.cities[city].x, board.cities[city].y) for city in (route.a, route.b))
    if not route.bend:
        return LineString([(a.real, a.imag), (b.real, b.imag)])
    right = (b - a) / abs(b - a) * 1j
    radius = (abs(b - a) ** 2 / 4 + route.bend**2) / (2 * route.bend)
    centre = (a + b) / 2 + right * (route.bend - radius)
    points = [centre + (a - centre) * ((b - centre) / (a - centre)) ** (i / 24) for i in range(25)]
    return LineString([(point.real, point.imag) for point in points])


def car_pitch(board, route):
    return (middle_line(board, route).length - sum(route.ends)) / route.length


def bed(board, route):
    """The ground under the cars: under both halves of a double route, and a tunnel's teeth."""
    line = middle_line(board, route)
    start, end = route.ends[0] + 2, line.length - route.ends[1] - 2
    cars = LineString([line.interpolate(start + (end - start) * i / 24) for i in range(25)])
    width = TUNNEL_WIDTH if route.tunnel else CAR_WIDTH
    if sum((other.a, other.b) == (route.a, route.b) for other in board.routes) == 2:
        width += 23 if route.tunnel else 20
    return cars.buffer(width / 2, cap_style="flat")


def dot(city):
    return Point(city.x, city.y).buffer(13)


def name_plate(city):
    """A lean estimate. The browser tests measure the lettering itself."""
    rows = city.name.rsplit(" ", 1) if city.wrap else [city.name]
    x, y = city.x + city.label[0], city.y + city.label[1]
    across, down = 4.6 * max(map(len, rows)), 9 * len(rows)
    return box(x - across, y - down, x + across, y + down)


def distances(board):
    """The length of the shortest way between each two cities."""
    cities = range(len(board.cities))
    far = [[0 if a == b else math.inf for b in cities] for a in cities]
    for route in board.routes:
        far[route.a][route.b] = far[route.b][route.a] = route.length
    for via in cities:
        for row in far:
            row[:] = [min(was, row[via] + on) for was, on in zip(row, far[via], strict=True)]
    return far
