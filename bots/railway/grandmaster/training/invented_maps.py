"""Maps made up at random, which stand in for those that hosts will draw."""

import math
import random
from itertools import combinations

from msgspec.structs import replace

from bots.railway.paths import trains_between
from games.engines.railway.components.cards import COLORS
from games.engines.railway.components.track import Track
from games.engines.railway.map import LONGEST_ROUTE, Board, City, Route, Rules, Ticket

Place = tuple[float, float]


def invented_map(rng: random.Random) -> Board:
    columns = rng.randint(5, 9)
    rows = rng.randint(4, min(columns, 6))
    places = [
        (x + rng.random() / 2, y + rng.random() / 2) for x in range(columns) for y in range(rows)
    ]
    cities = tuple(
        City(str(n), round(100 * x) + 1, round(100 * y) + 1) for n, (x, y) in enumerate(places)
    )
    routes = _routes(rng, places, rows)
    track = Track(Board(cities, routes, ()))
    trains = min(80, round(sum(route.length for route in routes) / rng.uniform(4.5, 8)))
    far, worth = trains_between(track), rng.choice((1, 1, rng.uniform(0.7, 2)))
    pairs = [
        (a, b)
        for a, b in combinations(range(len(places)), 2)
        if 3 <= far[a][b] <= max(8, trains / 2)
    ]
    tickets = tuple(
        Ticket(a, b, round(worth * far[a][b]))
        for a, b in rng.sample(pairs, min(len(pairs), rng.randint(26, 60)))
    )
    rules = Rules(
        trains=trains,
        stations=rng.choice((0, 1, 2, 3, 3)),
        target=round(trains * (1 + worth) * rng.uniform(0.9, 1.4)),
        cards=rng.randint(9, 18),
        wilds=rng.randint(8, 22),
    )
    return replace(track.board, tickets=tickets, rules=rules)


def _routes(rng: random.Random, places: list[Place], rows: int) -> tuple[Route, ...]:
    """Each city is joined to the next in its row and its column, and to some that lie near."""
    scale, reach = rng.uniform(2, 3.8), rng.uniform(0.8, 1.45)
    grey, double, tunnel, ferry = (rng.uniform(0, most) for most in (0.5, 0.3, 0.25, 0.25))
    routes = []
    for a, b in combinations(range(len(places)), 2):
        apart = math.dist(places[a], places[b])
        if b - a == rows or (b - a == 1 and b % rows) or apart < reach:
            length = max(1, min(LONGEST_ROUTE, round(scale * apart + rng.gauss(0, 0.8))))
            wilds = min(length, rng.choice((1, 1, 2))) * (rng.random() < ferry)
            route = Route(a, b, length, "grey", rng.random() < tunnel, ferry=wilds)
            halves = rng.sample(COLORS, 1 + (rng.random() < double))
            routes += [route if rng.random() < grey else replace(route, color=c) for c in halves]
    return tuple(routes)
