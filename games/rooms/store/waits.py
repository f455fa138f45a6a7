"""Whom rooms are waiting for, and which slow games are due, without loading any of them."""

from collections.abc import Collection, Sequence

import msgspec
from django.db.models import OuterRef, Subquery
from msgspec.structs import replace

from games.engines.catalog import engines
from games.models import LogEntry, Outage, Room
from games.rooms.clock import site_clock
from games.rooms.state.playing.running_game import UnknownVersion
from games.rooms.state.playing.timers import time_lost
from games.rooms.state.replica import Replica
from games.rooms.state.waits import Wait, waits_of
from games.rooms.store import log

_waits = msgspec.json.Decoder(list[Wait])


def waits_in(room_ids: Collection[int]) -> dict[int, list[Wait]]:
    """For each of these rooms in which a game is being played."""
    latest = LogEntry.objects.filter(room=OuterRef("pk")).order_by("-n").values("waits")[:1]
    rooms = Room.objects.filter(pk__in=room_ids, game__in=engines())
    # The status is checked here, or SQLite would go through every game in progress by its index.
    stored = {
        room: _from_log(room) if text is None else _waits.decode(text)
        for room, status, text in rooms.values_list("pk", "status", Subquery(latest))
        if status == "playing"
    }
    now = site_clock().now()
    earliest = min((each.since or now for waits in stored.values() for each in waits), default=now)
    outages = list(Outage.objects.filter(ended__gt=earliest))
    return {room: [_now(each, outages, now) for each in waits] for room, waits in stored.items()}


def waits_at(seats: Collection[tuple[int, int | None]]) -> dict[int, Wait]:
    """By room id, for those of one player's seats that are waited for. Each is given as its room
    and its holder."""
    waits = waits_in([room for room, _ in seats])
    return {
        room: wait
        for room, holder in seats
        for wait in waits.get(room, ())
        if wait.player == holder
    }


def take_due(now: float, most: int, again_at: float) -> list[tuple[int, str]]:
    """The ids and codes of slow games that are due, the longest first. No process is given one of
    them again until `again_at`, or until its next commit says when it is due."""
    due = Room.objects.filter(due_at__lte=now).order_by("due_at")
    return [
        (room, code)
        for room, code, due_at in due.values_list("pk", "code", "due_at")[:most]
        if Room.objects.filter(pk=room, due_at=due_at).update(due_at=again_at) and code
    ]


def put_off(room_id: int, until: float) -> None:
    Room.objects.filter(pk=room_id, due_at__isnull=False).update(due_at=until)


def _from_log(room_id: int) -> list[Wait]:
    """For a room whose last entry was written by the admin, or by an older version."""
    try:
        return waits_of(Replica(log.read(room_id)))
    except (log.Unreadable, UnknownVersion):
        return []


def _now(wait: Wait, outages: Sequence[Outage], now: float) -> Wait:
    if wait.deadline is None:
        return wait
    if wait.since is None:
        # An ordinary game has stopped if its clock is past zero, and will start it afresh.
        return wait if now < wait.deadline else replace(wait, deadline=None)
    lost = sum(time_lost(wait.since, each.began, each.ended) for each in outages)
    return replace(wait, deadline=wait.deadline + lost)
