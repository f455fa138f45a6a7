"""The island's shape, which is the same in every game.

A set of vertices or edges is a `Mask`: an integer with one bit for each.
"""

import math

from games.engines.masks import mask_of

Point = tuple[int, int]


AXIAL = tuple((q, r) for r in range(-2, 3) for q in range(-2, 3) if abs(q + r) <= 2)
HEXES = range(len(AXIAL))

# Counting x in half-widths and y in half-sides puts every corner on whole numbers.
CENTRES: tuple[Point, ...] = tuple((2 * q + r, 3 * r) for q, r in AXIAL)
_CLOCKWISE = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_CORNERS = [[(x + dx, y + dy) for dx, dy in _CLOCKWISE] for x, y in CENTRES]

POINTS: tuple[Point, ...] = tuple(
    sorted({corner for corners in _CORNERS for corner in corners}, key=lambda p: (p[1], p[0]))
)
VERTICES = range(len(POINTS))
ALL_VERTICES = mask_of(VERTICES)

HEX_VERTICES = tuple(tuple(POINTS.index(corner) for corner in corners) for corners in _CORNERS)
HEX_MASKS = tuple(mask_of(corners) for corners in HEX_VERTICES)
HEXES_AT = tuple(tuple(h for h in HEXES if v in HEX_VERTICES[h]) for v in VERTICES)

EDGE_ENDS: tuple[tuple[int, int], ...] = tuple(
    sorted(
        {
            (min(a, b), max(a, b))
            for corners in HEX_VERTICES
            for a, b in zip(corners, corners[1:] + corners[:1], strict=True)
        }
    )
)
EDGES = range(len(EDGE_ENDS))
END_MASKS = tuple(mask_of(ends) for ends in EDGE_ENDS)
HEXES_BESIDE = tuple(tuple(h for h in HEXES_AT[a] if h in HEXES_AT[b]) for a, b in EDGE_ENDS)

STEPS = tuple(
    tuple((edge, a + b - v) for edge, (a, b) in enumerate(EDGE_ENDS) if v in (a, b))
    for v in VERTICES
)
"""For each vertex, its edges with the vertex at the far end of each."""
EDGES_AT = tuple(mask_of(edge for edge, _ in steps) for steps in STEPS)
NEIGHBOURS = tuple(mask_of(far for _, far in steps) for steps in STEPS)


def _bearing(edge: int) -> float:
    (ax, ay), (bx, by) = (POINTS[end] for end in EDGE_ENDS[edge])
    return math.atan2(ay + by, ax + bx)


COAST = tuple(sorted((edge for edge in EDGES if len(HEXES_BESIDE[edge]) == 1), key=_bearing))
"""The 30 edges beside the sea, clockwise."""


def hexes_touch(a: int, b: int) -> bool:
    return a != b and bool(HEX_MASKS[a] & HEX_MASKS[b])
