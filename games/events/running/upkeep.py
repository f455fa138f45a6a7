"""What happens to events with nobody asking. Any process may do it, and the lock lets one."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet

from accounts.refusals import Refusal
from games.events.running import results, rounds
from games.events.running.changes import changing
from games.models import Event, EventTable
from games.rooms.clock import site_clock
from games.rooms.store import arranged

logger = logging.getLogger(__name__)

EVERY_SECONDS = 2
DESERTED_EVERY_SECONDS = 60


def keep_up() -> None:
    stopped = set(_stopped(EventTable.objects.all()).values_list("event", flat=True))
    due = set(Event.objects.filter(next_at__lte=site_clock().now()).values_list("pk", flat=True))
    for event_id in sorted(stopped | due):
        with _failing_alone(f"The event with id {event_id} can't be brought up to date"):
            _bring_up_to_date(event_id)


def up_to_date(event: Event) -> Event:
    """So that whoever has just finished a game needn't wait for the background."""
    playing = event.status == Event.Status.PLAYING
    if _is_due(event) or (playing and _stopped(event.tables.all()).exists()):
        _bring_up_to_date(event.pk)
        event.refresh_from_db()
    return event


def end_deserted_tables() -> None:
    """Bots play only while someone watches, so such a table would hold its round up for ever."""
    playing = EventTable.objects.filter(over=False).values("room")
    for room_id in arranged.deserted(playing):
        with _failing_alone(f"The deserted room with id {room_id} can't be ended"):
            arranged.call_time(room_id)


@contextmanager
def _failing_alone(complaint: str) -> Iterator[None]:
    """Or one faulty event would hold up all those after it, on every pass."""
    try:
        yield
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception(complaint)


def _is_due(event: Event) -> bool:
    return event.next_at is not None and event.next_at <= site_clock().now()


def _stopped(tables: QuerySet[EventTable]) -> QuerySet[EventTable]:
    return tables.filter(over=False).exclude(room__status="playing")


def _bring_up_to_date(event_id: int) -> None:
    with changing(event_id) as event:
        results.take_results(event)
    if not _is_due(event):
        return
    try:
        with changing(event_id) as event:
            if _is_due(event):
                rounds.seat_round(event)
    except Refusal as refusal:
        # Too few are left, or the map has gone. Its page then offers the organiser the button.
        logger.warning("Event %s: its next round can't start: %s", event.code, refusal.message)
        with changing(event_id) as event:
            event.next_at = None
