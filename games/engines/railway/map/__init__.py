"""The board that a game is played on, and the maps on offer: those shipped, and the host's own."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from games.engines.railway.map.board import (
    LONGEST_ROUTE,
    ROUTE_POINTS,
    Board,
    City,
    Route,
    RouteColor,
    Rules,
    Ticket,
)
from games.engines.railway.map.checks import MapError
from games.engines.railway.map.file import read_map
from games.engines.railway.map.folder import Folder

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
    "read_map",
    "use_host_folder",
]

MAPS = Path(__file__).parents[1] / "maps"
DEFAULT_MAP = "north-america-1"
"""A name ends in its version. Stored games name their map, so a released one never changes."""

_host_folder: Folder | None = None


def use_host_folder(path: Path | None) -> None:
    """Play the maps in this folder too. The site says where it is, as engines have no settings."""
    global _host_folder
    _host_folder = Folder(path, reserved=[f.stem for f in MAPS.glob("*.json")]) if path else None


def map_names() -> list[str]:
    """Every map that can be played, in all its versions."""
    return sorted(_shipped(MAPS) | _hosts())


def load_map(name: str) -> Board:
    if board := _shipped(MAPS).get(name) or _hosts().get(name):
        return board
    raise MapError(f"There is no map called {name!r}. The maps are: {', '.join(map_names())}.")


def offered_maps() -> dict[str, Board]:
    """What a lobby may choose from, by name: the default first, and no map's older versions."""
    shipped, hosts = _shipped(MAPS), _hosts()
    boards = shipped | hosts
    return {name: boards[name] for name in (DEFAULT_MAP, *_newest(shipped), *_newest(hosts))}


@cache
def _shipped(path: Path) -> dict[str, Board]:
    return Folder(path).maps()


def _hosts() -> dict[str, Board]:
    return _host_folder.maps() if _host_folder else {}


def _newest(names: Iterable[str]) -> Iterable[str]:
    newest: dict[str, tuple[int, str]] = {}
    for name in names:
        numbered = re.fullmatch(r"(.+)-([0-9]+)", name)
        family, version = (numbered[1], int(numbered[2])) if numbered else (name, 0)
        newest[family] = max(newest.get(family, (version, name)), (version, name))
    return [name for _, name in newest.values()]
