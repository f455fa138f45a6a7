"""A move is one integer: its kind, then a place, seat or resource, then whatever else it needs."""

import numpy as np

from bots.island.grandmaster.kernels.compiling import entry
from games.engines.island.components.resources import (
    CITY_COST,
    DEV_CARD_COST,
    ROAD_COST,
    SETTLEMENT_COST,
)

ROAD, SETTLEMENT, CITY, BUY, END, ROLL, DISCARD, ROB, BANK = range(9)
PLAY = 9
"""Plus the kind of development card."""
NO_MOVE = -1

COSTS = np.array(
    [cost.counts for cost in (ROAD_COST, SETTLEMENT_COST, CITY_COST, DEV_CARD_COST)], np.int8
)
"""By the kind of move."""

CARD_BITS = 5
"""For each resource, where a move names some cards."""


@entry
def move_of(kind: int, first: int, rest: int) -> int:
    return kind | first << 8 | rest << 16


@entry
def key_of(move: int) -> int:
    """What a move adds to a game's key. The order of moves doesn't matter, nor do their cards."""
    if move & 255 == BANK:
        return 0
    mixed = ((move & 0xFFFF) + 1) * 0x5851F42D4C957F2D
    return (mixed ^ mixed >> 29) * 0x2545F4914F6CDD1D
