"""System checks that tell a host what a game from outside lacks."""

import re
from collections.abc import Iterator
from typing import Any

from django.contrib.staticfiles import finders
from django.core import checks

from games.engines.catalog import engine_for, from_outside
from games.engines.contract import AnyEngine, BoardChoice
from games.rooms.bots import site_bots
from games.rooms.state.setup.colors import COLORS

# Each is part of addresses and file names, and is stored in a column of this width.
NAME = re.compile(r"[A-Za-z0-9_-]{1,20}")
SEATS_WITH_EMBLEMS = len(COLORS)


def check_games(**arguments: Any) -> list[checks.CheckMessage]:
    return [fault for key in from_outside() for fault in _faults(engine_for(key))]


def _faults(engine: AnyEngine) -> Iterator[checks.CheckMessage]:
    key = engine.key
    levels = site_bots().levels(key) if NAME.fullmatch(key) else ()
    if unfit := [name for name in (key, *levels) if not NAME.fullmatch(name)]:
        yield checks.Error(
            f"{unfit[0]!r} can't name a game or a bot's level.",
            hint="Use up to 20 letters, digits, hyphens and underscores.",
            obj=key,
            id="games.E001",
        )
    elif not finders.find(f"js/{key}/game.js"):
        yield checks.Warning(
            "Programs can play this game, but no page can.",
            hint=f"Put static/js/{key}/game.js in an app that is in INSTALLED_APPS.",
            obj=key,
            id="games.W001",
        )
    elif _most_seats(engine) > SEATS_WITH_EMBLEMS:
        yield checks.Warning(
            "The page has no colour or emblem for some of the seats.",
            hint=f"Set max_seats to {SEATS_WITH_EMBLEMS} or fewer.",
            obj=key,
            id="games.W002",
        )


def _most_seats(engine: AnyEngine) -> int:
    choices = (choice for field in engine.option_fields() for choice in field.choices)
    return max([engine.max_seats, *(c.max_seats for c in choices if isinstance(c, BoardChoice))])
