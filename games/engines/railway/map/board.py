"""A map as the engine uses it and the socket sends it. Everything is named by its index."""

from typing import Literal

import msgspec

from games.engines.railway.components.cards import Color

RouteColor = Literal[Color, "grey"]

ROUTE_POINTS = (0, 1, 2, 4, 7, 10, 15)
"""By length."""
LONGEST_ROUTE = len(ROUTE_POINTS) - 1


class City(msgspec.Struct, frozen=True):
    name: str
    x: int
    y: int
    label: tuple[int, int] = (0, -28)
    """From the city to the middle of its name."""
    wrap: bool = False
    """Whether the name's last word goes on a second line."""


class Route(msgspec.Struct, frozen=True):
    """One track. The halves of a double route are two routes with the same `a` and `b`."""

    a: int
    b: int
    length: int
    color: RouteColor
    tunnel: bool = False
    bend: int = 0
    """How far the middle bows to the right of a train that runs from `a` to `b`."""
    ends: tuple[int, int] = (18, 18)
    """The bare track between `a` and the first car, and between the last car and `b`."""
    ferry: int = 0
    """How many of the cards that pay for it must be wilds."""


class Ticket(msgspec.Struct, frozen=True):
    a: int
    b: int
    points: int
    long: bool = False
    """Long tickets are dealt apart: one is offered to each player at the start."""


class Rules(msgspec.Struct, frozen=True):
    """The numbers that a map may change. Boards stored without them play by these defaults."""

    trains: int = 45
    stations: int = 3
    target: int = 100
    """The net score that starts a Race's final round."""
    cards: int = 12
    """Of each colour."""
    wilds: int = 14


class Board(msgspec.Struct, frozen=True):
    cities: tuple[City, ...]
    routes: tuple[Route, ...]
    tickets: tuple[Ticket, ...]
    title: str = ""
    width: int = 1600
    height: int = 1020
    scenery: str | None = None
    """The name of a file in static/maps/ with coasts and ornaments, if the map has one."""
    rules: Rules = Rules()
    seats: tuple[int, int] = (2, 5)
    """The fewest players and the most."""
    minutes: int = 30
    """A usual game's length."""
