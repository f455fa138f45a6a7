"""Closes idle rooms, which frees their codes, and clears away what has expired."""

import logging
import time

from django.contrib.sessions.backends.db import SessionStore
from django.db.models import OuterRef, Q, Subquery
from django.utils import timezone

from accounts.identity import TRANSFER_LIFETIME
from accounts.models import TransferLink
from games.models import LogEntry, Process, Room
from games.rooms import log
from games.rooms.entries import Closed
from games.rooms.log import Append

logger = logging.getLogger(__name__)

DAY = 24 * 60 * 60
IDLE_ROOM_SECONDS = DAY
IDLE_GAME_SECONDS = 14 * DAY
DEAD_PROCESS_SECONDS = 60


def sweep(now: float) -> None:
    latest = LogEntry.objects.filter(room=OuterRef("pk")).order_by("-n")[:1]
    idle = (
        Room.objects.filter(code__isnull=False)
        .annotate(n=Subquery(latest.values("n")), at=Subquery(latest.values("at")))
        .filter(at__lt=now - IDLE_ROOM_SECONDS)
        .filter(~Q(status="playing") | Q(at__lt=now - IDLE_GAME_SECONDS))
    )
    for room in idle:
        # Written right after the idle entry, so it fails if anyone has done anything since.
        table = log.table_of(log.read(room.pk))
        if log.commit([Append.following(room.pk, room.n, table, [Closed()], now)])[0]:
            logger.info("Room %s: closed for being idle", room.code)
    Process.objects.filter(expires_at__lt=time.time() - DEAD_PROCESS_SECONDS).delete()
    TransferLink.objects.filter(created_at__lt=timezone.now() - TRANSFER_LIFETIME).delete()
    SessionStore.clear_expired()
