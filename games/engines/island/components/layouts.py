"""The islands on offer. Each is a value: its shape, what is dealt onto it, and its own rules.

Stored games name their layout, so a released one never changes.
"""

from typing import Literal

import msgspec

from accounts.words import translatable
from games.engines.island.components.dev_cards import FULL_DECK, DevCards
from games.engines.island.components.geometry import HEXAGON, Geometry, drawn
from games.engines.island.components.resources import (
    BRICK,
    CARDS_OF_EACH,
    GRAIN,
    KINDS,
    LARGEST_BANK,
    ORE,
    RESOURCES,
    WOOD,
    WOOL,
)

LayoutName = Literal["classic", "large", "lagoon"]

DESERT = GENERAL = len(RESOURCES)


class Layout(msgspec.Struct, frozen=True, kw_only=True):
    name: LayoutName
    title: str
    seats: range
    minutes: int
    geometry: Geometry
    terrain: tuple[int, ...]
    red_numbers: tuple[int, ...]
    other_numbers: tuple[int, ...]
    port_kinds: tuple[int, ...]
    port_steps: tuple[tuple[int, ...], ...]
    """For each shore, how many edges along it each port lies."""
    bank: int = CARDS_OF_EACH
    deck: DevCards = DevCards(*FULL_DECK)
    short_turn: int = 0
    """Each turn is followed by a short one for the player this many seats on; with 0, by none."""

    @property
    def port_edges(self) -> list[int]:
        shores = zip(self.geometry.shore_edges, self.port_steps, strict=True)
        return [edges[step] for edges, steps in shores for step in steps]


CLASSIC = Layout(
    name="classic",
    title=translatable("Classic island"),
    seats=range(2, 5),
    minutes=45,
    geometry=HEXAGON,
    terrain=(WOOD, WOOL, GRAIN) * 4 + (BRICK, ORE) * 3 + (DESERT,),
    red_numbers=(6, 6, 8, 8),
    other_numbers=(2, 3, 3, 4, 4, 5, 5, 9, 9, 10, 10, 11, 11, 12),
    port_kinds=(*KINDS, *[GENERAL] * 4),
    port_steps=((0, 3, 6, 10, 13, 16, 20, 23, 26),),
)

LARGE = Layout(
    name="large",
    title=translatable("Large island"),
    seats=range(5, 7),
    minutes=60,
    geometry=drawn("""
           # # #
          # # # #
         # # # # #
        # # # # # #
         # # # # #
          # # # #
           # # #
    """),
    terrain=(WOOD, WOOL, GRAIN) + (*KINDS,) * 5 + (DESERT,) * 2,
    red_numbers=(6, 8) * 3,
    other_numbers=(2, 12) * 2 + (3, 4, 5, 9, 10, 11) * 3,
    port_kinds=(*KINDS, *[GENERAL] * 6),
    port_steps=((0, 3, 7, 10, 14, 17, 21, 24, 28, 31, 35),),
    bank=LARGEST_BANK,
    deck=DevCards(knight=20, victory_point=5, road_building=3, year_of_plenty=3, monopoly=3),
    short_turn=3,
)

LAGOON = Layout(
    name="lagoon",
    title=translatable("Lagoon"),
    seats=range(3, 5),
    minutes=45,
    geometry=drawn("""
            # #
         # # # # #
        # # ~ ~ # #
         # ~ ~ ~ #
        # # ~ ~ # #
         # # # # #
            # #
    """),
    # The good corners are far apart, so there is more of what roads are made of.
    terrain=(WOOD, BRICK, GRAIN) + (*KINDS,) * 4 + (DESERT,),
    red_numbers=(6, 8, 6, 8, 6),
    other_numbers=(2, 12) + (3, 11) * 2 + (4, 5, 9, 10) * 3,
    port_kinds=(*KINDS, *[GENERAL] * 4),
    # One in each of the six bays, where the ring is narrowest, and three on the lagoon.
    port_steps=((6, 13, 20, 27, 34, 41), (0, 6, 12)),
)

LAYOUTS: dict[LayoutName, Layout] = {layout.name: layout for layout in (CLASSIC, LARGE, LAGOON)}
