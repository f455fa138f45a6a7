"""Which board a room or a finished game is played on, as the catalog describes it."""

from collections.abc import Mapping
from typing import Any


def board_option(game: Mapping[str, Any]) -> dict[str, Any] | None:
    """Of one of the catalog's games, the option whose choices are boards."""
    fields = (each for each in game["options"] if any("max_seats" in c for c in each["choices"]))
    return next(fields, None)


def board_name(catalog: Mapping[str, Any], key: str, options: Mapping[str, Any]) -> str | None:
    """None for a game with no choice of boards. One that is no longer offered has its value."""
    game = next((each for each in catalog["games"] if each["key"] == key), None)
    if not (field := game and board_option(game)):
        return None
    # A game may be older than the option.
    value = options.get(field["name"], field["default"])
    return str(next((c["label"] for c in field["choices"] if c["value"] == value), value))
