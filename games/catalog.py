"""The games on offer, with their boards, options and bots, as pages and routes describe them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec
from django.utils.translation import get_language

from accounts.languages import translated
from games.engines.catalog import engines, from_outside
from games.engines.contract import OptionField
from games.rooms.bots import missing_levels, site_bots
from games.rooms.state.setup.options import ROOM_OPTION_FIELDS, RoomOptions

# The game that the site is named after comes first, on the home page and the leaderboard.
NAMESAKE = "railway"


def catalog() -> dict[str, Any]:
    fields = [engine.option_fields() for engine in engines().values()]
    bots = site_bots()
    levels = [(bots.levels(key), missing_levels(bots, key)) for key in engines()]
    return _catalog_in(get_language(), msgspec.json.encode([fields, levels]))


@lru_cache(maxsize=64)
def _catalog_in(language: str, fields: bytes) -> dict[str, Any]:
    """The arguments only keep catalogs apart, by language and as maps and levels change."""
    offered = sorted(
        engines().values(),
        key=lambda each: (each.key != NAMESAKE, each.key in from_outside(), each.key),
    )
    return {
        "games": [
            {
                "key": engine.key,
                "title": translated(engine.title),
                "min_seats": engine.min_seats,
                "max_seats": engine.max_seats,
                "levels": list(site_bots().levels(engine.key)),
                "missing_levels": list(missing_levels(site_bots(), engine.key)),
                "options": [
                    _option(each, getattr(engine.options_type(), each.name))
                    for each in engine.option_fields()
                ],
                "orders": [_option(each, each.choices[0].value) for each in engine.order_fields()],
            }
            for engine in offered
        ],
        "room_options": [
            _option(each, getattr(RoomOptions(), each.name)) for each in ROOM_OPTION_FIELDS
        ],
    }


def first_game() -> str:
    """The key of the one that a page shows if it is asked for none."""
    return str(catalog()["games"][0]["key"])


def board_option(game: Mapping[str, Any]) -> dict[str, Any] | None:
    """Of one of the catalog's games, the option whose choices are boards."""
    fields = (each for each in game["options"] if any("max_seats" in c for c in each["choices"]))
    return next(fields, None)


def board_name(offered: Mapping[str, Any], key: str, options: Mapping[str, Any]) -> str | None:
    """None for a game with no choice of boards. One that is no longer offered has its value."""
    game = next((each for each in offered["games"] if each["key"] == key), None)
    if not (field := game and board_option(game)):
        return None
    # A game may be older than the option.
    value = options.get(field["name"], field["default"])
    return str(next((c["label"] for c in field["choices"] if c["value"] == value), value))


def _option(field: OptionField, default: object) -> dict[str, Any]:
    described: dict[str, Any] = msgspec.to_builtins(field)
    for choice in described["choices"]:
        choice["label"] = translated(choice["label"])
    return described | {
        "label": translated(field.label),
        "help": translated(field.help),
        "default": default,
    }
