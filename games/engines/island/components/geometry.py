"""An island's shape: its hexes, corners, edges and shores, and which of them meet.

A set of hexes, vertices or edges is a `Mask`: an integer with one bit for each.
"""

import math
from collections.abc import Sequence

import msgspec

from games.engines.masks import Mask, mask_of

Point = tuple[int, int]
"""Counting x in half-widths and y in half-sides puts every corner on whole numbers."""

_CLOCKWISE = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


class Geometry(msgspec.Struct, frozen=True, cache_hash=True):
    """Hexes and vertices are numbered row by row. Stored moves depend on those numbers."""

    centres: tuple[Point, ...]
    water: tuple[Point, ...]
    """The centres of the cells that the land encloses."""
    points: tuple[Point, ...]
    hex_vertices: tuple[tuple[int, ...], ...]
    hex_masks: tuple[Mask, ...]
    hexes_around: tuple[Mask, ...]
    """For each hex, those that touch it."""
    hexes_at: tuple[tuple[int, ...], ...]
    edge_ends: tuple[tuple[int, int], ...]
    end_masks: tuple[Mask, ...]
    hexes_beside: tuple[tuple[int, ...], ...]
    steps: tuple[tuple[tuple[int, int], ...], ...]
    """For each vertex, its edges with the vertex at the far end of each."""
    edges_at: tuple[Mask, ...]
    neighbours: tuple[Mask, ...]
    shores: tuple[tuple[int, ...], ...]
    """The vertices along each stretch of water, clockwise from the west. The sea's come first."""
    shore_edges: tuple[tuple[int, ...], ...]

    @property
    def hexes(self) -> range:
        return range(len(self.centres))

    @property
    def vertices(self) -> range:
        return range(len(self.points))

    @property
    def edges(self) -> range:
        return range(len(self.edge_ends))

    @property
    def axial(self) -> tuple[Point, ...]:
        return tuple(((x - y // 3) // 2, y // 3) for x, y in self.centres)


def drawn(picture: str) -> Geometry:
    """From a drawing with `#` for each hex of land, and `~` for water that the land encloses."""
    centres, water = _cells(picture, "#"), _cells(picture, "~")
    corners = [[(x + dx, y + dy) for dx, dy in _CLOCKWISE] for x, y in centres]
    points = tuple(sorted({p for six in corners for p in six}, key=lambda p: (p[1], p[0])))
    hexes, vertices = range(len(centres)), range(len(points))
    hex_vertices = tuple(tuple(map(points.index, six)) for six in corners)
    hexes_at = tuple(tuple(h for h in hexes if v in hex_vertices[h]) for v in vertices)
    sides = {side for six in hex_vertices for side in _sides(six)}
    ends = tuple(sorted({(min(side), max(side)) for side in sides}))
    steps = tuple(
        tuple((edge, a + b - v) for edge, (a, b) in enumerate(ends) if v in (a, b))
        for v in vertices
    )
    shores = _shores({a: b for a, b in sides if (b, a) not in sides}, points)
    return Geometry(
        centres=centres,
        water=water,
        points=points,
        hex_vertices=hex_vertices,
        hex_masks=tuple(map(mask_of, hex_vertices)),
        hexes_around=tuple(
            mask_of(other for v in hex_vertices[h] for other in hexes_at[v] if other != h)
            for h in hexes
        ),
        hexes_at=hexes_at,
        edge_ends=ends,
        end_masks=tuple(map(mask_of, ends)),
        hexes_beside=tuple(tuple(h for h in hexes_at[a] if h in hexes_at[b]) for a, b in ends),
        steps=steps,
        edges_at=tuple(mask_of(edge for edge, _ in each) for each in steps),
        neighbours=tuple(mask_of(far for _, far in each) for each in steps),
        shores=shores,
        shore_edges=tuple(
            tuple(ends.index((min(side), max(side))) for side in _sides(shore)) for shore in shores
        ),
    )


def _cells(picture: str, mark: str) -> tuple[Point, ...]:
    rows = [row for row in picture.splitlines() if row.strip()]
    across = [x for row in rows for x, each in enumerate(row) if each != " "]
    middle = (min(across) + max(across)) // 2
    return tuple(
        (x - middle, 3 * (y - len(rows) // 2))
        for y, row in enumerate(rows)
        for x, each in enumerate(row)
        if each == mark
    )


def _sides(loop: Sequence[int]) -> list[tuple[int, int]]:
    return list(zip(loop, [*loop[1:], loop[0]], strict=True))


def _shores(onward: dict[int, int], points: Sequence[Point]) -> tuple[tuple[int, ...], ...]:
    """`onward` leads along the water with the land on its right."""
    loops = []
    while onward:
        loop = [min(onward, key=lambda v: math.atan2(points[v][1], points[v][0]))]
        while (vertex := onward.pop(loop[-1])) != loop[0]:
            loop.append(vertex)
        loops.append(loop)
    sea, *lagoons = sorted(loops, key=len, reverse=True)
    return (tuple(sea), *((loop[0], *loop[:0:-1]) for loop in lagoons))


HEXAGON = drawn("""
      # # #
     # # # #
    # # # # #
     # # # #
      # # #
""")

# The classic island, under the names of the first release. The rules read `state.geometry`.
AXIAL, CENTRES, POINTS = HEXAGON.axial, HEXAGON.centres, HEXAGON.points
HEXES, VERTICES, EDGES = HEXAGON.hexes, HEXAGON.vertices, HEXAGON.edges
HEX_VERTICES, HEX_MASKS, HEXES_AT = HEXAGON.hex_vertices, HEXAGON.hex_masks, HEXAGON.hexes_at
EDGE_ENDS, END_MASKS, HEXES_BESIDE = HEXAGON.edge_ends, HEXAGON.end_masks, HEXAGON.hexes_beside
STEPS, EDGES_AT, NEIGHBOURS = HEXAGON.steps, HEXAGON.edges_at, HEXAGON.neighbours
ALL_VERTICES, COAST = mask_of(VERTICES), HEXAGON.shore_edges[0]


def hexes_touch(a: int, b: int, geometry: Geometry = HEXAGON) -> bool:
    return bool(geometry.hexes_around[a] >> b & 1)
