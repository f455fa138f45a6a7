"""Cheapest paths. A link is a pair of neighbouring cities, with its one or two routes."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from heapq import heappop, heappush

from games.engines.railway.components.track import Track

Path = list[int]
"""Links."""


class Links:
    def __init__(self, track: Track) -> None:
        pairs: dict[tuple[int, int], int] = {}
        self.of_route = [
            pairs.setdefault((min(route.a, route.b), max(route.a, route.b)), len(pairs))
            for route in track.routes
        ]
        self.ends = list(pairs)
        self.exits: list[list[tuple[int, int]]] = [[] for _ in track.touching]
        """By city, each link and where it leads."""
        for link, (a, b) in enumerate(self.ends):
            self.exits[a].append((link, b))
            self.exits[b].append((link, a))

    def spread(
        self, costs: Sequence[float], sources: Iterable[int], goal: int = -1
    ) -> tuple[list[float], list[int]]:
        """Dijkstra's search: by city, what it costs to get there and the last link on the way."""
        exits = self.exits
        cheapest, via = [math.inf] * len(exits), [-1] * len(exits)
        frontier = [(0.0, city) for city in sorted(sources)]
        for _, city in frontier:
            cheapest[city] = 0.0
        while frontier:
            so_far, city = heappop(frontier)
            if city == goal:
                break
            if so_far <= cheapest[city]:
                for link, there in exits[city]:
                    if (cost := so_far + costs[link]) < cheapest[there]:
                        cheapest[there], via[there] = cost, link
                        heappush(frontier, (cost, there))
        return cheapest, via

    def back_from(self, city: int, via: Sequence[int]) -> Path:
        path = []
        while (link := via[city]) >= 0:
            path.append(link)
            city = sum(self.ends[link]) - city
        return path

    def path(self, costs: Sequence[float], a: int, b: int) -> Path | None:
        cheapest, via = self.spread(costs, (a,), b)
        return self.back_from(b, via) if cheapest[b] < math.inf else None

    def detour(self, costs: Sequence[float], link: int) -> float:
        """The cost of getting from one end of a link to the other without it."""
        without = list(costs)
        without[link] = math.inf
        a, b = self.ends[link]
        return self.spread(without, (a,), b)[0][b]


@lru_cache(maxsize=32)
def links_of(track: Track) -> Links:
    return Links(track)


def trains_between(track: Track) -> list[list[float]]:
    """By city and city, along the shortest way."""
    links = links_of(track)
    lengths = [math.inf] * len(links.ends)
    for route, link in zip(track.routes, links.of_route, strict=True):
        lengths[link] = route.length
    return [links.spread(lengths, (city,))[0] for city in range(len(track.touching))]


def waived(costs: Sequence[float], paths: Iterable[Path]) -> list[float]:
    """The costs, with the links of these paths already paid for."""
    left = list(costs)
    for path in paths:
        for link in path:
            left[link] = 0.0
    return left
