"""The longest continuous route, which may loop and revisit cities but uses no route twice.

A joined-up set of routes can be run in one go exactly when at most two of its cities have an odd
number of them. Of any three odd cities, then, one must give up a route. The search drops routes
in that way, most promising set first, and so never walks the countless trails of a dense network.
"""

import heapq
from collections.abc import Iterator
from functools import lru_cache

from games.engines.masks import members
from games.engines.railway.components.track import RouteSet, Track


@lru_cache(maxsize=4096)
def longest_length(track: Track, routes: RouteSet) -> int:
    return sum(track.routes[route].length for route in longest_trail(track, routes))


def longest_trail(track: Track, routes: RouteSet) -> tuple[int, ...]:
    """Its routes, in the order of travel."""
    seen: set[RouteSet] = set()
    candidates: list[tuple[int, int, RouteSet, list[int]]] = []

    def consider(network: RouteSet) -> None:
        for piece in _pieces(track, network):
            if piece not in seen:
                seen.add(piece)
                odd = _odd_cities(track, piece)
                heapq.heappush(candidates, (-_ceiling(track, piece, odd), len(odd), piece, odd))

    consider(routes)
    while candidates:
        _, _, piece, odd = heapq.heappop(candidates)
        if len(odd) <= 2:
            return _run(track, piece, odd)
        first, second, third = (track.touching[city] for city in odd[:3])
        for route in members(piece & (first | second | third)):
            consider(piece & ~(1 << route))
    return ()


def _pieces(track: Track, routes: RouteSet) -> Iterator[RouteSet]:
    while routes:
        piece = fresh = routes & -routes
        while fresh:
            near = 0
            for route in members(fresh):
                near |= (
                    track.touching[track.routes[route].a] | track.touching[track.routes[route].b]
                )
            fresh = near & routes & ~piece
            piece |= fresh
        yield piece
        routes ^= piece


def _odd_cities(track: Track, piece: RouteSet) -> list[int]:
    """Those with the fewest routes come first, since they give the search the fewest branches."""
    degrees = [(routes & piece).bit_count() for routes in track.touching]
    return sorted((city for city, n in enumerate(degrees) if n % 2), key=degrees.__getitem__)


def _ceiling(track: Track, piece: RouteSet, odd: list[int]) -> int:
    """No trail is longer: all odd cities but two lose a route, which two of them may share."""
    losses = sorted(
        min(track.routes[route].length for route in members(track.touching[city] & piece))
        for city in odd
    )
    return track.length_of(piece) - (sum(losses[:-2]) + 1) // 2


def _run(track: Track, piece: RouteSet, odd: list[int]) -> tuple[int, ...]:
    """Hierholzer's walk."""
    start = odd[0] if odd else track.routes[members(piece)[0]].a
    cities = [start]
    walked: list[int] = []
    trail = []
    while piece or walked:
        if exits := track.touching[cities[-1]] & piece:
            route = members(exits)[0]
            piece ^= 1 << route
            walked.append(route)
            cities.append(track.far_end(route, cities[-1]))
        else:
            cities.pop()
            trail.append(walked.pop())
    return tuple(trail)
