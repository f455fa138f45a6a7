"""One game's board: its terrain, numbers and ports, and the figures printed beside it."""

import msgspec

from games.engines.chance import Chance
from games.engines.island import geometry
from games.engines.island.resources import (
    BRICK,
    CITY_COST,
    DEV_CARD_COST,
    GRAIN,
    KINDS,
    ORE,
    RESOURCES,
    ROAD_COST,
    SETTLEMENT_COST,
    WOOD,
    WOOL,
    Cards,
    Resource,
)

DESERT = GENERAL = len(RESOURCES)
TERRAIN = (WOOD, WOOL, GRAIN) * 4 + (BRICK, ORE) * 3 + (DESERT,)
RED_NUMBERS = (6, 6, 8, 8)
OTHER_NUMBERS = (2, 3, 3, 4, 4, 5, 5, 9, 9, 10, 10, 11, 11, 12)
PORT_KINDS = (*KINDS, GENERAL, GENERAL, GENERAL, GENERAL)
PORT_EDGES = tuple(geometry.COAST[step] for step in (0, 3, 6, 10, 13, 16, 20, 23, 26))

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
    edges: tuple[tuple[int, int], ...] = geometry.EDGE_ENDS
    costs: Costs = Costs()
    pieces: Pieces = Pieces()
    hand_limit: int = HAND_LIMIT


def pips(number: int | None) -> int:
    """How many of the 36 rolls give this number."""
    return 0 if number is None else 6 - abs(7 - number)


def shuffle_board(target: int, chance: Chance) -> Board:
    terrain = chance.shuffled("terrain", TERRAIN)
    numbers = _deal_numbers([h for h in geometry.HEXES if terrain[h] != DESERT], chance)
    hexes = tuple(
        Hex(
            *geometry.AXIAL[h],
            *geometry.CENTRES[h],
            resource=None if kind == DESERT else RESOURCES[kind],
            number=numbers.get(h),
            pips=pips(numbers.get(h)),
            vertices=geometry.HEX_VERTICES[h],
        )
        for h, kind in enumerate(terrain)
    )
    vertices = tuple(
        Vertex(*point, hexes=around, pips=sum(hexes[h].pips for h in around))
        for point, around in zip(geometry.POINTS, geometry.HEXES_AT, strict=True)
    )
    ports = tuple(map(_port, PORT_EDGES, chance.shuffled("port", PORT_KINDS)))
    return Board(hexes, vertices, ports, target)


def _deal_numbers(land: list[int], chance: Chance) -> dict[int, int]:
    """The red numbers go first, each apart from the others. Three never use up the room."""
    numbers: dict[int, int] = {}
    apart = land
    for number in RED_NUMBERS:
        chosen = chance.choose("red_hex", apart)
        numbers[chosen] = number
        apart = [h for h in apart if h != chosen and not geometry.hexes_touch(h, chosen)]
    rest = [h for h in land if h not in numbers]
    return numbers | dict(zip(rest, chance.shuffled("number", OTHER_NUMBERS), strict=True))


def _port(edge: int, kind: int) -> Port:
    (land,) = geometry.HEXES_BESIDE[edge]
    if kind == GENERAL:
        return Port(edge, None, GENERAL_PORT_RATE, land)
    return Port(edge, RESOURCES[kind], OWN_PORT_RATE, land)
