"""Changes that have to wait for the next game: among strangers any that gives more time, and in a
slow game any that takes time from someone who may not see it."""

import math
from collections.abc import Container
from typing import Any

from msgspec.structs import replace

from games.rooms.state.entries import Configured
from games.rooms.state.setup.options import RoomOptions, Setup
from games.rooms.state.setup.pace import MOVE_SHARES
from games.rooms.state.table import Table


def configured(
    table: Table, wanted: Setup, named: Container[str], present: Container[int]
) -> Configured:
    """The set-up from now, and what is kept for the next game. `named` are the options that the
    host has just set, which replace whatever was kept for them."""
    if table.status != "playing":
        return Configured(wanted)
    now, others = table.setup.room_options, len(table.people) > 1
    later = _more_time(now, wanted.room_options, others=others) if table.among_strangers else {}
    agreed = not table.among_strangers and all(each in present for each in table.people)
    if now.is_slow and others and not agreed and wanted.room_options.turn_timer < now.turn_timer:
        later["turn_timer"] = wanted.room_options.turn_timer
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
