"""One game's board: its terrain, numbers and ports, and the figures printed beside it."""

import msgspec

from games.engines.chance import Chance
from games.engines.island.components import dealing
from games.engines.island.components.dev_cards import DevCards
from games.engines.island.components.geometry import Geometry
from games.engines.island.components.layouts import (
    CLASSIC,
    DESERT,
    GENERAL,
    LAYOUTS,
    Layout,
    LayoutName,
)
from games.engines.island.components.resources import (
    CITY_COST,
    DEV_CARD_COST,
    RESOURCES,
    ROAD_COST,
    SETTLEMENT_COST,
    Cards,
    Resource,
)

BANK_RATE, GENERAL_PORT_RATE, OWN_PORT_RATE = 4, 3, 2
ROADS, SETTLEMENTS, CITIES = 15, 5, 4
HAND_LIMIT = 7


class Hex(msgspec.Struct, frozen=True):
    q: int
    r: int
    x: int
    y: int
    resource: Resource | None
    number: int | None
    pips: int
    vertices: tuple[int, ...]


class Vertex(msgspec.Struct, frozen=True):
    x: int
    y: int
    hexes: tuple[int, ...]
    pips: int


class Water(msgspec.Struct, frozen=True):
    x: int
    y: int


class Port(msgspec.Struct, frozen=True):
    edge: int
    resource: Resource | None
    rate: int
    hex: int


class Costs(msgspec.Struct, frozen=True):
    road: Cards = ROAD_COST
    settlement: Cards = SETTLEMENT_COST
    city: Cards = CITY_COST
    dev_card: Cards = DEV_CARD_COST


class Pieces(msgspec.Struct, frozen=True):
    roads: int = ROADS
    settlements: int = SETTLEMENTS
    cities: int = CITIES


class Board(msgspec.Struct, frozen=True, cache_hash=True):
    hexes: tuple[Hex, ...]
    vertices: tuple[Vertex, ...]
    ports: tuple[Port, ...]
    target: int
    edges: tuple[tuple[int, int], ...] = CLASSIC.geometry.edge_ends
    costs: Costs = Costs()
    pieces: Pieces = Pieces()
    hand_limit: int = HAND_LIMIT
    layout: LayoutName = CLASSIC.name
    water: tuple[Water, ...] = ()
    shores: tuple[tuple[int, ...], ...] = CLASSIC.geometry.shores
    bank: int = CLASSIC.bank
    deck: DevCards = CLASSIC.deck
    short_turn: int = CLASSIC.short_turn

    @property
    def geometry(self) -> Geometry:
        return LAYOUTS[self.layout].geometry


def pips(number: int | None) -> int:
    """How many of the 36 rolls give this number."""
    return 0 if number is None else 6 - abs(7 - number)


def shuffle_board(
    target: int,
    chance: Chance,
    layout: Layout = CLASSIC,
    *,
    hand_limit: int = HAND_LIMIT,
    fair: bool = False,
) -> Board:
    geometry = layout.geometry
    terrain = dealing.deal_terrain(layout, fair, chance)
    land = [h for h in geometry.hexes if terrain[h] != DESERT]
    numbers = dealing.deal_numbers(layout, land, fair, chance)
    hexes = tuple(
        Hex(
            *axial,
            *geometry.centres[h],
            resource=None if kind == DESERT else RESOURCES[kind],
            number=numbers.get(h),
            pips=pips(numbers.get(h)),
            vertices=geometry.hex_vertices[h],
        )
        for h, (kind, axial) in enumerate(zip(terrain, geometry.axial, strict=True))
    )
    vertices = tuple(
        Vertex(*point, hexes=around, pips=sum(hexes[h].pips for h in around))
        for point, around in zip(geometry.points, geometry.hexes_at, strict=True)
    )
    ports = zip(layout.port_edges, chance.shuffled("port", layout.port_kinds), strict=True)
    return Board(
        hexes,
        vertices,
        tuple(_port(geometry, edge, kind) for edge, kind in ports),
        target,
        edges=geometry.edge_ends,
        hand_limit=hand_limit,
        layout=layout.name,
        water=tuple(Water(*centre) for centre in geometry.water),
        shores=geometry.shores,
        bank=layout.bank,
        deck=layout.deck,
        short_turn=layout.short_turn,
    )


def _port(geometry: Geometry, edge: int, kind: int) -> Port:
    (land,) = geometry.hexes_beside[edge]
    if kind == GENERAL:
        return Port(edge, None, GENERAL_PORT_RATE, land)
    return Port(edge, RESOURCES[kind], OWN_PORT_RATE, land)
