"""Who is connected, across processes: each holds a lease, and lists its people under it."""

import secrets
import time
from collections import defaultdict
from collections.abc import Collection, Mapping

import msgspec
from django.db import transaction

from games.models import Presence, Process, Room
from games.rooms.clock import site_clock

LEASE_SECONDS = 5
RENEW_SECONDS = 1

Visitors = Mapping[int, frozenset[int]]
"""By room id, for the rooms that have any."""


class Elsewhere(msgspec.Struct, frozen=True):
    """A room's people on other processes."""

    present: frozenset[int] = frozenset()
    lapsed: frozenset[int] = frozenset()
    """Those whose process stopped without a word."""


NOBODY = Elsewhere()


class Lease:
    """This process's. Its methods block, and are called on the database's thread alone."""

    def __init__(self) -> None:
        self.id = secrets.token_hex(8)
        self._listed: Visitors | None = None
        self._renewed = 0.0

    def renew(self, visits: Visitors) -> set[int]:
        """Gives the rooms whose people have changed since the last time."""
        now = time.time()
        if visits == self._listed and (not visits or 0 <= now - self._renewed < RENEW_SECONDS):
            return set()
        # If this fails there is no knowing what is stored, so the next try starts afresh.
        listed, self._listed = self._listed, None
        _note_departures(listed or {}, visits)
        mine = Presence.objects.filter(process=self.id)
        with transaction.atomic():
            if not Process.objects.filter(pk=self.id).update(expires_at=now + LEASE_SECONDS):
                Process.objects.create(id=self.id, expires_at=now + LEASE_SECONDS)
                listed = None
            if listed is None:
                mine.delete()
                listed = {}
            if changed := {room for room, _ in visits.items() ^ listed.items()}:
                mine.filter(room_id__in=changed).delete()
                Presence.objects.bulk_create(
                    Presence(process_id=self.id, room_id=room, visitor=visitor)
                    for room in changed
                    for visitor in visits.get(room, ())
                )
        self._listed, self._renewed = visits, now
        return changed

    def release(self) -> None:
        Process.objects.filter(pk=self.id).delete()
        self._listed = None

    def elsewhere(self, room_ids: Collection[int]) -> dict[int, Elsewhere]:
        """A room that has nobody elsewhere is left out."""
        now = time.time()
        rooms: dict[int, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        others = dict(Process.objects.exclude(pk=self.id).values_list("id", "expires_at"))
        if others and room_ids:
            visits = Presence.objects.filter(process__in=others, room_id__in=room_ids)
            for process, room, visitor in visits.values_list("process", "room_id", "visitor"):
                present, lapsed = rooms[room]
                (present if others[process] > now else lapsed).append(visitor)
        return {room: Elsewhere(*map(frozenset, people)) for room, people in rooms.items()}


def _note_departures(before: Visitors, after: Visitors) -> None:
    """A listed room stays in the list for a while after its host or a player has gone."""
    gone = {room: people - after.get(room, frozenset()) for room, people in before.items()}
    if not (rooms := [room for room, people in gone.items() if people]):
        return
    listed = Room.objects.filter(pk__in=rooms).exclude(visibility="private")
    members = listed.values_list("pk", "host", "seats__player")
    # One at a time and outside any transaction, so as not to deadlock with a batch of moves.
    for room in {room for room, *people in members if gone[room].intersection(people)}:
        Room.objects.filter(pk=room).update(seen_at=site_clock().now())
