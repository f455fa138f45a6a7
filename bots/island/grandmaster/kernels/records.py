"""The board and the game as numpy records, with room for the largest island."""

from typing import Annotated, Any

import numba
import numpy as np

from games.engines.island.components.layouts import LAYOUTS
from games.engines.island.state import Phase

SEATS = max(layout.seats[-1] for layout in LAYOUTS.values())
HEXES = max(len(layout.geometry.hexes) for layout in LAYOUTS.values())
CORNERS = max(len(layout.geometry.vertices) for layout in LAYOUTS.values())
EDGES = max(len(layout.geometry.edges) for layout in LAYOUTS.values())

NOBODY = -1
FAR = 4
"""A corner that takes this many roads to reach is out of reach."""

PHASES = tuple(Phase)
PLACING, PAVING, ROLLING, DISCARDING, ROBBING, FREE_PAVING, SPENDING, OVER = range(len(PHASES))


def record(**fields: Any) -> np.dtype[np.void]:
    """Each field is a type, or a type and a shape."""
    return np.dtype(list(fields.items()), align=True)


def blank(kind: np.dtype[np.void]) -> Any:
    return np.zeros(1, kind)[0]


ISLAND = record(
    seats="i8",
    hexes="i8",
    corners="i8",
    edges="i8",
    target="i8",
    hand_limit="i8",
    short_turn="i8",
    friendly_robber="?",
    # By hex. A desert has no pips.
    resource=("i1", HEXES),
    number=("i1", HEXES),
    pips=("i1", HEXES),
    # By corner. Lists of three end early with NOBODY.
    hexes_at=("i1", (CORNERS, 3)),
    edges_at=("i1", (CORNERS, 3)),
    neighbours=("i1", (CORNERS, 3)),
    yields=("i1", (CORNERS, 5)),
    rates=("i1", (CORNERS, 5)),
    ends=("i1", (EDGES, 2)),
    rarity=("f4", 5),
    # Room to work in, for walks along the roads.
    path=("i1", CORNERS),
    tried=("i1", CORNERS),
    promise=("f4", CORNERS),
    seen=("i1", CORNERS),
    walked=("i1", EDGES),
)

GAME = record(
    # It changes with everything but the resource cards, and so names a search that can be reused.
    key="i8",
    turn="i1",
    phase="i1",
    winner="i1",
    placed="i1",
    robber="i1",
    rolled="?",
    short_turn="?",
    card_played="?",
    free_roads="i1",
    longest_road="i1",
    largest_army="i1",
    bank=("i1", 5),
    deck=("i1", 5),
    new_cards=("i1", 5),
    # By seat.
    hand=("i1", (SEATS, 5)),
    cards=("i1", (SEATS, 5)),
    rates=("i1", (SEATS, 5)),
    pips=("i1", (SEATS, 5)),
    owed=("i1", SEATS),
    knights=("i1", SEATS),
    roads=("i1", SEATS),
    settlements=("i1", SEATS),
    cities=("i1", SEATS),
    trail=("i1", SEATS),
    # The longest trail that one more road could make.
    stretch=("i1", SEATS),
    # How many cards each hex pays the seat, and how many more roads each corner is from it.
    share=("i1", (SEATS, HEXES)),
    reach=("i1", (SEATS, CORNERS)),
    # How many of the seat's roads meet at each corner.
    meeting=("i1", (SEATS, CORNERS)),
    # By place.
    road=("i1", EDGES),
    owner=("i1", CORNERS),
    city=("i1", CORNERS),
    crowded=("i1", CORNERS),
)

Island = Annotated[Any, numba.from_dtype(ISLAND)]
Game = Annotated[Any, numba.from_dtype(GAME)]
