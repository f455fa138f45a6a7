"""Which tickets a rival holds, to judge by their track, their cards and what a Race has told."""

import math
import random
from functools import lru_cache

from bots.railway.paths import links_of
from bots.railway.position import Position
from games.engines.masks import members
from games.engines.railway import events
from games.engines.railway.components.cards import KIND, WILD, Pile
from games.engines.railway.components.track import RouteSet, Track

OWN_TRACK_PRICE = 0.05
BORROWING_PRICE = 0.3
EVIDENCE_PER_TRAIN = 0.3
"""Of the rival's track that a ticket would use, and that none picked before it explains."""
EVIDENCE_PER_CARD = 0.2
"""Taken from the row, in a colour that the ticket's way still needs."""
DOUBT_PER_TRAIN = 0.5
"""Still to be laid for a ticket at the end of the game. There is less doubt earlier."""
LONG_TICKET = 3.0
UNLIKELY, IMPOSSIBLE = 1e-2, 1e-9

Way = tuple[RouteSet, RouteSet]
"""The rival's routes on a ticket's way, and those still to be claimed."""


def completed_points(position: Position, seat: int) -> list[int]:
    """Of each ticket that the table knows the seat to have completed."""
    points = []
    for event in position.sight.events:
        if isinstance(event, events.TicketCompleted) and event.seat == seat and event.points:
            points.append(event.points)
        elif (
            isinstance(event, events.TicketReopened)
            and event.seat == seat
            and event.points in points
        ):
            points.remove(event.points)
    return points[: position.view.players[seat].tickets]


class Suspects:
    def __init__(self, position: Position, rival: int, picked_up: Pile) -> None:
        self._position, self._player = position, position.view.players[rival]
        self._completed = completed_points(position, rival)
        track, own = position.track, position.routes_of[rival]
        borrowable = 0
        for city, owner in enumerate(position.view.stations):
            if owner == rival:
                borrowable |= track.touching[city] & position.claimed & ~own
        self._ways = _ways(track, own, borrowable, position.open_to(rival))
        self._odds = [self._odds_of(way, picked_up) for way in self._ways]
        self._along = [
            {route: track.routes[route].length for route in members(way[0] if way else 0)}
            for way in self._ways
        ]

    def _odds_of(self, way: Way | None, picked_up: Pile) -> float:
        if way is None:
            return UNLIKELY
        track, needed = self._position.track, [0] * WILD
        for route in members(way[1]):
            if (color := track.routes[route].color) != "grey":
                needed[KIND[color]] += track.routes[route].length
        to_lay, trains = track.length_of(way[1]), self._player.trains
        lateness = (1 - trains / track.rules.trains) ** 2
        evidence = EVIDENCE_PER_CARD * sum(map(min, needed, picked_up))
        odds = math.exp(evidence - DOUBT_PER_TRAIN * lateness * to_lay)
        return max(IMPOSSIBLE, odds * (UNLIKELY if to_lay > trains else 1))

    def pick(self, free: set[int], unlikely: set[int], rng: random.Random) -> tuple[int, ...]:
        """As many as the rival holds, each the likelier for the track that it explains."""
        printed, race = self._position.board.tickets, self._position.view.mode == "race"
        odds = {t: self._odds[t] * (IMPOSSIBLE if t in unlikely else 1) for t in sorted(free)}
        picked: list[int] = []
        explained: set[int] = set()
        for points in [*self._completed, *[0] * (self._player.tickets - len(self._completed))]:
            long = IMPOSSIBLE if any(printed[t].long for t in picked) else LONG_TICKET
            weights = []
            for ticket, weight in odds.items():
                if race and not self._fits(ticket, points):
                    weight *= IMPOSSIBLE
                else:
                    trains = sum([n for r, n in self._along[ticket].items() if r not in explained])
                    weight *= math.exp(EVIDENCE_PER_TRAIN * min(trains, 20))
                weights.append(weight * long if printed[ticket].long else weight)
            picked += rng.choices(list(odds), weights)
            explained.update(self._along[picked[-1]])
            del odds[picked[-1]]
        return tuple(picked)

    def _fits(self, ticket: int, points: int) -> bool:
        """With a ticket of these points that a Race called complete, or for 0 with any other."""
        way = self._ways[ticket]
        joined = way is not None and not way[1]
        return joined and self._position.points(ticket) == points if points else not joined


@lru_cache(maxsize=64)
def _ways(
    track: Track, own: RouteSet, borrowable: RouteSet, open_routes: RouteSet
) -> list[Way | None]:
    """By ticket, or None for one that is cut off."""
    links = links_of(track)
    costs, route_of = [math.inf] * len(links.ends), {}
    for routes, price in ((open_routes, 1), (borrowable, 0), (own, 0)):
        for route in members(routes):
            nearly_free = OWN_TRACK_PRICE if routes == own else BORROWING_PRICE
            costs[links.of_route[route]] = price * (track.routes[route].length + 1) or nearly_free
            route_of[links.of_route[route]] = route
    searches = {city: links.spread(costs, [city]) for city in {t.a for t in track.board.tickets}}
    ways: list[Way | None] = []
    for ticket in track.board.tickets:
        cheapest, via = searches[ticket.a]
        routes = sum(1 << route_of[link] for link in links.back_from(ticket.b, via))
        cut_off = cheapest[ticket.b] == math.inf
        ways.append(None if cut_off else (routes & own, routes & open_routes & ~borrowable))
    return ways
