"""Reads a map's JSON file, in which routes and tickets name their cities."""

import json
from pathlib import Path

import msgspec

from games.engines.railway.map_board import Board


class MapError(ValueError):
    """A map that can't be played. The message names the place and the fix."""


def read_map(path: Path) -> Board:
    data = json.loads(path.read_bytes())
    index = {city["name"]: i for i, city in enumerate(data["cities"])}
    for link in data["routes"] + data["tickets"]:
        link["a"], link["b"] = index[link["a"]], index[link["b"]]
    return msgspec.convert(data, Board)
