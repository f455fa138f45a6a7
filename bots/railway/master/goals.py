"""Reading a rival's goals from the routes that they have claimed."""

import math
from functools import lru_cache

from bots.railway.gains import network_of
from bots.railway.paths import links_of, trains_between
from games.engines.masks import members
from games.engines.railway.components.track import RouteSet, Track

CORRIDOR_WIDTH = 2
"""A route may serve a ticket if the way through it is at most this many trains longer."""
EVIDENCE_PER_TRAIN = 0.4
WIDEST_GAP = 9
GAP_ODDS = 0.7
WORST_DETOUR = 8.0


@lru_cache(maxsize=256)
def ticket_interest(track: Track, routes: RouteSet) -> dict[int, float]:
    """By link, the chance that it lies ahead on one of the rival's tickets. A ticket is the more
    likely, the more of their track lies along it."""
    network, links = network_of(track, routes), links_of(track)
    corridors = corridors_of(track)
    evidence = [math.exp(EVIDENCE_PER_TRAIN * track.length_of(routes & way)) for way in corridors]
    total = sum(evidence)
    interest: dict[int, float] = {}
    for ticket, way, weight in zip(track.board.tickets, corridors, evidence, strict=True):
        if network[ticket.a] != network[ticket.b] and weight > total / 100:
            ahead = [route for route in members(way) if _joins(track, network, route)]
            for link in {links.of_route[route] for route in ahead}:
                interest[link] = interest.get(link, 0.0) + weight / total / 2
    return interest


@lru_cache(maxsize=256)
def gaps(track: Track, routes: RouteSet, open_routes: RouteSet) -> dict[int, float]:
    """The links on the short ways between the pieces of a rival's network, each with the trains
    that its loss would cost them."""
    links, network = links_of(track), network_of(track, routes)
    pieces = sorted({network[track.routes[route].a] for route in members(routes)})
    costs = [math.inf] * len(links.ends)
    for route in members(open_routes):
        costs[links.of_route[route]] = track.routes[route].length
    for route in members(routes):
        costs[links.of_route[route]] = 0

    found: dict[int, float] = {}
    for index, piece in enumerate(pieces[:-1]):
        cheapest, via = links.spread(costs, (piece,))
        nearest = min(pieces[index + 1 :], key=cheapest.__getitem__)
        if cheapest[nearest] <= WIDEST_GAP:
            for link in links.back_from(nearest, via):
                if costs[link] and link not in found:
                    found[link] = min(WORST_DETOUR, links.detour(costs, link) - costs[link])
    return found


def _joins(track: Track, network: tuple[int, ...], route: int) -> bool:
    return network[track.routes[route].a] != network[track.routes[route].b]


@lru_cache(maxsize=32)
def corridors_of(track: Track) -> list[RouteSet]:
    """By ticket, the routes that lie on or near its shortest way."""
    far = trains_between(track)

    def corridor(a: int, b: int) -> RouteSet:
        return sum(
            1 << index
            for index, route in enumerate(track.routes)
            if route.length
            + min(far[a][route.a] + far[b][route.b], far[a][route.b] + far[b][route.a])
            <= far[a][b] + CORRIDOR_WIDTH
        )

    return [corridor(ticket.a, ticket.b) for ticket in track.board.tickets]
