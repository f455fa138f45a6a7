"""Where roads could lead: to free corners, or on to a longer trail."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from games.engines.island.components.geometry import Geometry
from games.engines.island.rules.awards import longest_trail
from games.engines.island.rules.placement import road_starts
from games.engines.island.state import Player, State
from games.engines.masks import Mask, members

Path = tuple[int, ...]
"""Edges, in the order in which they can be built."""


def sites(state: State, player: Player, most_roads: int) -> Mapping[int, Path]:
    """Each corner that could be settled after that many more roads, with the shortest way."""
    depth = min(most_roads, player.roads_left)
    starts = road_starts(state, player)
    return _sites(state.geometry, starts, state.roads, state.buildings, state.uncrowded, depth)


@lru_cache(maxsize=512)
def _sites(
    geometry: Geometry, starts: Mask, roads: Mask, buildings: Mask, free: Mask, depth: int
) -> dict[int, Path]:
    paths: dict[int, Path] = dict.fromkeys(members(starts), ())
    frontier = paths
    for _ in range(depth):
        frontier = {
            far: (*path, edge)
            for vertex, path in frontier.items()
            for edge, far in geometry.steps[vertex]
            if far not in paths and not (roads >> edge & 1 or buildings >> far & 1)
        }
        paths = paths | frontier
    return {vertex: path for vertex, path in paths.items() if free >> vertex & 1}


def rival_distances(state: State, seat: int) -> dict[int, int]:
    """For each corner that a rival is near, the fewest roads that one of them needs."""
    nearest: dict[int, int] = {}
    for other, rival in enumerate(state.players):
        if other != seat and rival.settlements_left:
            for vertex, path in sites(state, rival, 1).items():
                nearest[vertex] = min(len(path), nearest.get(vertex, len(path)))
    return nearest


def extensions(state: State, player: Player, most_roads: int) -> tuple[tuple[Path, int], ...]:
    """The best run of one new road, of two and so on, each with the trail that it would make.
    A run is left out unless it beats every shorter one."""
    stops = state.buildings & ~player.buildings
    depth = min(most_roads, player.roads_left)
    starts = road_starts(state, player)
    return _extensions(
        state.geometry, player.roads, player.road_ends, starts, state.roads, stops, depth
    )


@lru_cache(maxsize=512)
def _extensions(
    geometry: Geometry, own: Mask, ends: Mask, starts: Mask, taken: Mask, stops: Mask, depth: int
) -> tuple[tuple[Path, int], ...]:
    length = longest_trail(own, stops & ends, geometry)

    def runs(vertex: int, path: Path, built: Mask, so_far: int) -> Iterator[tuple[Path, int]]:
        if len(path) == depth or stops >> vertex & 1:
            return
        for edge, far in geometry.steps[vertex]:
            if (taken | built) >> edge & 1:
                continue
            roads = built | 1 << edge
            # Past its first road, a run through open country can only add one at a time.
            plain = path and not ends >> far & 1
            trail = so_far + 1 if plain else longest_trail(own | roads, stops & ends, geometry)
            if trail > so_far:
                yield (*path, edge), trail
                yield from runs(far, (*path, edge), roads, trail)

    found = [run for start in members(starts) for run in runs(start, (), 0, length)]
    best: list[tuple[Path, int]] = []
    for path, trail in sorted(found, key=lambda run: (len(run[0]), -run[1])):
        if not best or trail > best[-1][1]:
            best.append((path, trail))
    return tuple(best)
