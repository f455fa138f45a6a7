"""Who is connected, across processes: each holds a lease, and lists its people under it."""

import secrets
import time
from collections import defaultdict
from collections.abc import Collection

import msgspec
from django.db import transaction

from games.models import Presence, Process

LEASE_SECONDS = 5
RENEW_SECONDS = 1

Visit = tuple[int, int]
"""A room's id and a visitor's."""


class Elsewhere(msgspec.Struct):
    """A room's people on other processes."""

    present: set[int] = set()
    lapsed: set[int] = set()
    """Those whose process stopped without a word."""


class Lease:
    """This process's. Its methods block, and are called on the database's thread alone."""

    def __init__(self) -> None:
        self.id = secrets.token_hex(8)
        self._listed: set[Visit] | None = None
        self._renewed = 0.0

    def renew(self, visits: set[Visit]) -> set[int]:
        """Gives the rooms whose people have changed since the last time."""
        now = time.time()
        if visits == self._listed and (not visits or 0 <= now - self._renewed < RENEW_SECONDS):
            return set()
        # If this fails there is no knowing what is stored, so the next try starts afresh.
        listed, self._listed = self._listed, None
        mine = Presence.objects.filter(process=self.id)
        with transaction.atomic():
            if not Process.objects.filter(pk=self.id).update(expires_at=now + LEASE_SECONDS):
                Process.objects.create(id=self.id, expires_at=now + LEASE_SECONDS)
                listed = None
            if listed is None:
                mine.delete()
                listed = set()
            if changed := {room for room, _ in visits ^ listed}:
                mine.filter(room_id__in=changed).delete()
                Presence.objects.bulk_create(
                    Presence(process_id=self.id, room_id=room, visitor=visitor)
                    for room, visitor in visits
                    if room in changed
                )
        self._listed, self._renewed = visits, now
        return changed

    def release(self) -> None:
        Process.objects.filter(pk=self.id).delete()
        self._listed = None

    def elsewhere(self, room_ids: Collection[int]) -> dict[int, Elsewhere]:
        now = time.time()
        rooms: dict[int, Elsewhere] = defaultdict(Elsewhere)
        others = dict(Process.objects.exclude(pk=self.id).values_list("id", "expires_at"))
        if others and room_ids:
            visits = Presence.objects.filter(process__in=others, room_id__in=room_ids)
            for process, room, visitor in visits.values_list("process", "room_id", "visitor"):
                (rooms[room].present if others[process] > now else rooms[room].lapsed).add(visitor)
        return rooms
