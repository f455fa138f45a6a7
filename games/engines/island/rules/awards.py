"""Longest Road and Largest Army."""

from collections.abc import Iterable
from functools import lru_cache

from games.engines.contract import Event
from games.engines.island.components.geometry import HEXAGON, Geometry
from games.engines.island.events import AwardMoved
from games.engines.island.state import Player, State
from games.engines.masks import Mask, members

SHORTEST_LONGEST_ROAD = 5
SMALLEST_LARGEST_ARMY = 3


@lru_cache(maxsize=4096)
def longest_trail(roads: Mask, stops: Mask, geometry: Geometry = HEXAGON) -> int:
    """The most roads in a walk that uses none twice, and may reach `stops` but not pass them."""
    steps, edge_ends, edges_at = geometry.steps, geometry.edge_ends, geometry.edges_at
    walked = 0

    def walk(vertex: int, unused: Mask) -> int:
        nonlocal walked
        best = 0
        for edge, far in steps[vertex]:
            if unused >> edge & 1:
                walked |= 1 << edge
                length = 1 if stops >> far & 1 else 1 + walk(far, unused ^ 1 << edge)
                if length > best:
                    best = length
        return best

    # A trail from the middle of a plain stretch could have begun further back, unless it is a ring.
    ends = {end for edge in members(roads) for end in edge_ends[edge]}
    starts = [v for v in ends if stops >> v & 1 or (roads & edges_at[v]).bit_count() != 2]
    best = max((walk(start, roads) for start in starts), default=0)
    while rings := roads & ~walked:
        best = max(best, walk(edge_ends[rings.bit_length() - 1][0], roads))
    return best


def road_length(state: State, player: Player) -> int:
    stops = player.road_ends & state.buildings & ~player.buildings
    return longest_trail(player.roads, stops, state.geometry)


def _holder(sizes: list[int], holder: int | None, least: int) -> int | None:
    """A holder keeps an award while level with the best. Anyone else must lead alone."""
    best = max(sizes)
    if best < least:
        return None
    if holder is not None and sizes[holder] == best:
        return holder
    return sizes.index(best) if sizes.count(best) == 1 else None


def measure_roads(state: State, seats: Iterable[int]) -> list[Event]:
    """Measure again the roads of these seats, which have grown or may have been cut."""
    for seat in seats:
        state.players[seat].road_length = road_length(state, state.players[seat])
    lengths = [player.road_length for player in state.players]
    previous = state.longest_road
    holder = state.longest_road = _holder(lengths, previous, SHORTEST_LONGEST_ROAD)
    if holder == previous:
        return []
    return [AwardMoved("longest_road", holder, previous, 0 if holder is None else max(lengths))]


def count_armies(state: State) -> list[Event]:
    armies = [player.knights for player in state.players]
    previous = state.largest_army
    holder = state.largest_army = _holder(armies, previous, SMALLEST_LARGEST_ARMY)
    if holder == previous:
        return []
    return [AwardMoved("largest_army", holder, previous, max(armies))]
