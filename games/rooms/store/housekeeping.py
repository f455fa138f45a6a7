"""Closes idle rooms, which frees their codes, and clears away what has expired."""

import logging
import time
from collections.abc import Sequence

from django.contrib.sessions.backends.db import SessionStore
from django.db import InterfaceError, OperationalError
from django.db.models import Exists, OuterRef, Q, Subquery
from django.utils import timezone

from accounts.identity import TRANSFER_LIFETIME
from accounts.models import TransferLink
from games.engines.catalog import engines
from games.models import LogEntry, Process, Room, RoomSeat
from games.rooms.rules import endings
from games.rooms.state.entries import Closed, Logged
from games.rooms.state.replica import Replica
from games.rooms.state.setup.options import DAY
from games.rooms.store import log
from games.rooms.store.finished_games import appended_at_once
from games.rooms.store.log import Append

logger = logging.getLogger(__name__)

IDLE_ROOM_SECONDS = DAY
IDLE_GAME_SECONDS = 14 * DAY
IDLE_SLOW_LOBBY_SECONDS = 90 * DAY
DEAD_PROCESS_SECONDS = 60


def sweep(now: float) -> None:
    latest = LogEntry.objects.filter(room=OuterRef("pk")).order_by("-n")[:1]
    seated = RoomSeat.objects.filter(room=OuterRef("pk"), player__isnull=False)
    awaits_return = Q(Exists(seated), slow=True)
    idle = (
        Room.objects.filter(code__isnull=False, due_at__isnull=True)
        .exclude(Q(status="playing") & awaits_return)
        .annotate(n=Subquery(latest.values("n")), at=Subquery(latest.values("at")))
        .filter(at__lt=now - IDLE_ROOM_SECONDS)
        .filter(~(Q(status="playing") | awaits_return) | Q(at__lt=now - IDLE_GAME_SECONDS))
        .filter(~(Q(status="lobby") & awaits_return) | Q(at__lt=now - IDLE_SLOW_LOBBY_SECONDS))
    )
    for room in idle:
        try:
            closed = close_after(room.pk, room.n, now)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("Room %s: its log is no use, so it closes with no result", room.code)
            closed = log.close_unread(room.pk)
        if closed:
            logger.info("Room %s: closed for being idle", room.code)
    Process.objects.filter(expires_at__lt=time.time() - DEAD_PROCESS_SECONDS).delete()
    TransferLink.objects.filter(created_at__lt=timezone.now() - TRANSFER_LIFETIME).delete()
    SessionStore.clear_expired()


def close_after(room_id: int, n: int, now: float) -> bool:
    """Written right after entry `n`, so it fails if anyone has done anything since."""
    return log.commit([_closing(room_id, log.read(room_id)[:n], now)])[0]


def _closing(room_id: int, so_far: Sequence[Logged], now: float) -> Append:
    """A rated game is ended first if anyone has already lost it."""
    table = log.table_of(so_far)
    rated = table.status == "playing" and table.stakes and table.stakes.game is None
    ending = endings.abandon(Replica(so_far)) if rated and table.setup.game in engines() else []
    return appended_at_once(room_id, so_far, [*ending, Closed()], now)
