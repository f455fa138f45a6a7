"""The figures on the admin's first page."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec
from django.db.models import Count

from games.models import Game, LogEntry, Presence, Record, Report, Room

DAYS = 14


class _Start(msgspec.Struct):
    game_id: str


def overview() -> dict[str, Any]:
    live = Presence.live()
    open_rooms = Room.objects.filter(code__isnull=False).values_list("status")
    return {
        "people_now": live.values("visitor").distinct().count(),
        "rooms_now": live.values("room_id").distinct().count(),
        "open_rooms": dict(open_rooms.annotate(Count("pk"))),
        "waiting_reports": Report.objects.filter(resolved=False).count(),
        "unrecorded": Game.objects.filter(recorded=False).count(),
        **_lately(set(live.values_list("room_id", flat=True))),
    }


def _lately(attended: set[int]) -> dict[str, Any]:
    today = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    since = today - timedelta(days=DAYS - 1)
    recent = Record.objects.filter(finished_at__gte=since)
    finished = list(recent.values_list("source", "finished_at", "watchdog_moves"))
    ended = {game_id for game_id, _, _ in finished}
    starts = LogEntry.of_kind("started").filter(at__gte=since.timestamp())
    started = list(starts.values_list("room", "n", "at", "data"))
    # A room can't start another game until its last has finished.
    unfinished = {
        room: n
        for room, n, _, data in started
        if msgspec.json.decode(data, type=_Start).game_id not in ended
    }
    decided = len(started) - len(unfinished.keys() & attended)
    starts_on = Counter(datetime.fromtimestamp(at, UTC).date() for _, _, at, _ in started)
    ends_on = Counter(moment.date() for _, moment, _ in finished)
    days = [(today - timedelta(days=back)).date() for back in range(DAYS)]
    return {
        "days": [(day, starts_on[day], ends_on[day]) for day in days],
        "busiest": max(ends_on.values(), default=1),
        "completion": round(100 * (len(started) - len(unfinished)) / decided) if decided else None,
        "watchdog": sum(moves for _, _, moves in finished) + _watchdog_moves(unfinished),
    }


def _watchdog_moves(unfinished: dict[int, int]) -> int:
    fired = LogEntry.objects.filter(
        room__in=unfinished, kind="moved", data__contains='"by":"watchdog"'
    )
    return sum(n > unfinished[room] for room, n in fired.values_list("room", "n"))
