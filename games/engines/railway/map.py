"""The board that a game is played on, and the maps that ship with the game."""

from functools import cache
from pathlib import Path

from games.engines.railway.map_board import (
    LONGEST_ROUTE,
    ROUTE_POINTS,
    Board,
    City,
    Route,
    RouteColor,
    Rules,
    Ticket,
)
from games.engines.railway.map_checks import MapError
from games.engines.railway.map_file import read_map

__all__ = [
    "DEFAULT_MAP",
    "LONGEST_ROUTE",
    "ROUTE_POINTS",
    "Board",
    "City",
    "MapError",
    "Route",
    "RouteColor",
    "Rules",
    "Ticket",
    "load_map",
    "map_names",
    "offered_maps",
]

MAPS = Path(__file__).with_name("maps")
DEFAULT_MAP = "north-america-1"
"""A name ends in its version. Stored games name their map, so a released one never changes."""


def map_names() -> list[str]:
    return sorted(path.stem for path in MAPS.glob("*.json"))


@cache
def load_map(name: str) -> Board:
    if name not in (names := map_names()):
        raise MapError(f"There is no map called {name!r}. The maps are: {', '.join(names)}.")
    return read_map(MAPS / f"{name}.json")


def offered_maps() -> dict[str, Board]:
    """What a host may choose from, by name: the default first, and no map's older versions."""
    newest: dict[str, tuple[int, str]] = {}
    for name in [DEFAULT_MAP, *map_names()]:
        family, _, number = name.rpartition("-")
        family, version = (family, int(number)) if number.isdecimal() else (name, 0)
        newest[family] = max(newest.get(family, (version, name)), (version, name))
    return {name: load_map(name) for _, name in newest.values()}
