"""Among strangers a game's terms hold to its end: what would give anyone more time has to wait."""

import math
from collections.abc import Container
from typing import Any

from msgspec.structs import replace

from games.rooms.state.entries import Configured
from games.rooms.state.options import RoomOptions, Setup
from games.rooms.state.pace import MOVE_SHARES
from games.rooms.state.table import Table


def configured(table: Table, wanted: Setup, named: Container[str]) -> Configured:
    """The set-up from now, and what is kept for the next game. `named` are the options that the
    host has just set, which replace whatever was kept for them."""
    if not table.among_strangers:
        return Configured(wanted)
    now = table.setup.room_options
    later = _more_time(now, wanted.room_options, others=len(table.people) > 1)
    options = replace(wanted.room_options, **{name: getattr(now, name) for name in later})
    kept = {name: value for name, value in table.next_options.items() if name not in named}
    return Configured(replace(wanted, room_options=options), kept | later)


def _more_time(now: RoomOptions, wanted: RoomOptions, *, others: bool) -> dict[str, Any]:
    later: dict[str, Any] = {}
    if (wanted.turn_timer or math.inf) > (now.turn_timer or math.inf):
        later["turn_timer"] = wanted.turn_timer
    if others and MOVE_SHARES[wanted.pace] > MOVE_SHARES[now.pace]:
        later["pace"] = wanted.pace
    return later
