"""A plain picture of a board, with its cars and names where the page will put them."""

import cmath
import math
from xml.etree.ElementTree import Element, SubElement, tostring

from games.engines.railway.map.board import Board, City, Route

PAPER, INK = "#f1e4c3", "#33291c"
PAINT = {
    "red": "#d1493f",
    "orange": "#ea8c35",
    "yellow": "#efcf3e",
    "green": "#4f9d57",
    "blue": "#3d7fc4",
    "purple": "#9362b8",
    "black": "#2e2e33",
    "white": "#ffffff",
    "grey": "#aaa69c",
}
CAR_WIDTH, COUPLING, LANE, LINE_HEIGHT = 16, 5, 10, 19


class Arc:
    """A route's middle line, as static/js/railway/board/track.js lays it. Points are complex."""

    def __init__(self, board: Board, route: Route) -> None:
        a, b = (complex(board.cities[end].x, board.cities[end].y) for end in (route.a, route.b))
        chord, self._heading = cmath.polar(b - a)
        self._start, self._half_turn = a, 2 * math.atan(2 * route.bend / chord)
        self.length = chord * self._half_turn / math.sin(self._half_turn) if route.bend else chord
        self.pitch = (self.length - sum(route.ends)) / route.length
        """The track that each car has."""

    def at(self, distance: float, right: float) -> tuple[complex, float]:
        """The point so far along and to the right, and the heading there in degrees."""
        turned = self._half_turn * distance / self.length
        reach = distance * math.sin(turned) / turned if turned else distance
        bearing = self._heading + self._half_turn - turned
        facing = bearing - turned
        point = self._start + cmath.rect(reach, bearing) + cmath.rect(right, facing) * 1j
        return point, math.degrees(facing)


def as_svg(board: Board) -> str:
    size = f"0 0 {board.width} {board.height}"
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=size)
    _add(svg, "title").text = board.title
    _add(svg, "rect", width=board.width, height=board.height, fill=PAPER)
    routes = _add(svg, "g", stroke=INK)
    for index in range(len(board.routes)):
        _route(routes, board, index)
    cities = _add(svg, "g", fill=INK, font_family="serif", font_size=18, text_anchor="middle")
    for city in board.cities:
        _city(cities, city)
    return tostring(svg, encoding="unicode")


def _route(layer: Element, board: Board, index: int) -> None:
    route = board.routes[index]
    halves = [i for i, other in enumerate(board.routes) if (other.a, other.b) == (route.a, route.b)]
    lane = LANE * (2 * halves.index(index) - 1) if len(halves) > 1 else 0
    arc, cars = Arc(board, route), _add(layer, "g", fill=PAINT[route.color])
    names = "–".join(board.cities[end].name for end in (route.a, route.b))
    _add(cars, "title").text = f"routes[{index}]: {names}, {route.color}"
    teeth = {"stroke_width": 5, "stroke_dasharray": 3} if route.tunnel else {}
    length = max(arc.pitch - COUPLING, 1)
    for n in range(route.length):
        point, angle = arc.at(route.ends[0] + arc.pitch * (n + 0.5), lane)
        place = f"translate({point.real:.1f} {point.imag:.1f}) rotate({angle:.1f})"
        car = _add(cars, "g", transform=place)
        box = {"x": round(-length / 2), "y": -CAR_WIDTH // 2, "width": round(length)}
        _add(car, "rect", **box, height=CAR_WIDTH, rx=3, **teeth)
        if n < route.ferry:
            _add(car, "circle", r=5, fill=PAPER)


def _city(layer: Element, city: City) -> None:
    _add(layer, "circle", cx=city.x, cy=city.y, r=10, fill="#fff", stroke=INK, stroke_width=4)
    rows = city.name.rsplit(" ", 1) if city.wrap else [city.name]
    for n, row in enumerate(rows):
        y = city.y + city.label[1] + LINE_HEIGHT * (n - (len(rows) - 1) / 2)
        _add(layer, "text", x=city.x + city.label[0], y=y, dy="0.35em").text = row


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    return SubElement(parent, tag, named)
