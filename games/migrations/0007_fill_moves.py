"""Copies each finished game's moves from its room's log."""

import logging
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from django.db import migrations, transaction

logger = logging.getLogger(__name__)

ROOMS_AT_ONCE = 100


def fill(apps: Any, schema_editor: Any) -> None:
    lacking = apps.get_model("games", "Game").objects.filter(moves=None)
    entries = apps.get_model("games", "LogEntry").objects.order_by("n")
    rooms = sorted(set(lacking.values_list("room", flat=True)))
    for first in range(0, len(rooms), ROOMS_AT_ONCE):
        with transaction.atomic():
            for room in rooms[first : first + ROOMS_AT_ONCE]:
                for game_id, kept in _games(entries.filter(room=room).values_list("n", "data")):
                    lacking.filter(pk=game_id).update(
                        moves=zlib.compress(msgspec.json.encode(kept))
                    )
    if lost := lacking.count():
        logger.warning("Games that keep only a replay, as their logs have been deleted: %d", lost)


def _games(log: Iterable[tuple[int, str]]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Those with no entry missing between their start and their finish."""
    moves: list[dict[str, Any]] = []
    started, last = None, 0
    for n, data in log:
        entry = msgspec.json.decode(data)
        if entry["type"] == "started":
            started, moves = entry, []
        elif n != last + 1:
            started = None
        elif entry["type"] == "moved":
            entry.pop("receipt", None)
            moves.append(entry)
        elif entry["type"] == "finished" and started:
            yield started["game_id"], {"deal": started["chance"], "moves": moves}
        last = n


class Migration(migrations.Migration):
    # In short transactions, so that other servers play on, and an interrupted run can resume.
    atomic = False

    dependencies = [("games", "0006_moves")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
