"""Deletes the logs of rooms that closed long ago, on a site that has asked for that."""

import logging
import time
from collections.abc import Iterable
from contextlib import suppress

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Exists, OuterRef

from games.models import Game, LogEntry, Record, Report, Room, SeatRecord
from games.records.keeping.labels import labels_of
from games.rooms.clock import Clock
from games.rooms.state.setup.options import DAY
from games.rooms.store.positions import MovesLost, moves_from_log

logger = logging.getLogger(__name__)

EVERY_SECONDS = 60
WORKING_SECONDS = 1
ROOMS_AT_ONCE = 200


class Pruning:
    """Each call is short, so a backlog of years holds up no other chore."""

    def __init__(self, days: int, clock: Clock) -> None:
        self._days = days
        self._clock = clock
        self._failed: set[int] = set()

    def __call__(self) -> None:
        until = time.monotonic() + WORKING_SECONDS
        for room_id in self._due():
            try:
                _prune(room_id)
            except (OperationalError, InterfaceError):
                raise
            except Exception:
                logger.exception("The log of room %d could not be pruned, and is kept.", room_id)
                self._failed.add(room_id)
            if time.monotonic() > until:
                return

    def _due(self) -> Iterable[int]:
        this = {"room": OuterRef("pk")}
        long_ago = self._clock.now() - self._days * DAY
        rooms = Room.objects.filter(
            Exists(LogEntry.of_kind("closed").filter(at__lt=long_ago, **this)),
            # Recording a game reads the log, and a moderator reads the chat around a report.
            ~Exists(Game.objects.filter(recorded=False, **this)),
            ~Exists(Report.objects.filter(resolved=False, **this)),
            status="closed",
            pruned=False,
        )
        return rooms.exclude(pk__in=self._failed).values_list("pk", flat=True)[:ROOMS_AT_ONCE]


@transaction.atomic
def _prune(room_id: int) -> None:
    """Its opening and its closing stay, so whatever reads the log still finds a closed room."""
    if not Room.objects.filter(pk=room_id, pruned=False).update(pruned=True):
        return
    _complete_older_games(room_id)
    LogEntry.objects.filter(room=room_id).exclude(kind__in=("opened", "closed")).delete()


def _complete_older_games(room_id: int) -> None:
    """Those that an older version stored may still depend on the log."""
    for game in Game.objects.filter(room=room_id, moves=None).only("room"):
        with suppress(MovesLost):
            Game.objects.filter(pk=game.pk).update(moves=moves_from_log(game).pack())
    for record in Record.objects.filter(source__room=room_id, seats__namesake=None).distinct():
        seats = list(record.seats.order_by("seat"))
        # This numbers the seats if their names need it.
        labels_of(record, seats)
        SeatRecord.objects.bulk_update(seats, ["namesake"])
