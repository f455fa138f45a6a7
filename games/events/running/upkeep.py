"""What happens to events with nobody asking. Any process may do it, and the lock lets one."""

import logging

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
        _bring_up_to_date(event_id)


def up_to_date(event: Event) -> Event:
    """So that whoever has just finished a game needn't wait for the background."""
    due = event.next_at is not None and event.next_at <= site_clock().now()
    if due or (event.status == Event.Status.PLAYING and _stopped(event.tables.all()).exists()):
        _bring_up_to_date(event.pk)
        event.refresh_from_db()
    return event


def end_deserted_tables() -> None:
    """Bots play only while someone watches, so such a table would hold its round up for ever."""
    playing = EventTable.objects.filter(over=False).values("room")
    for room_id in arranged.deserted(playing):
        arranged.call_time(room_id)


def _stopped(tables: QuerySet[EventTable]) -> QuerySet[EventTable]:
    return tables.filter(over=False).exclude(room__status="playing")


def _bring_up_to_date(event_id: int) -> None:
    with changing(event_id) as event:
        results.take_results(event)
    if event.next_at is None or event.next_at > site_clock().now():
        return
    try:
        with changing(event_id) as event:
            if event.next_at is not None:
                rounds.seat_round(event)
    except Refusal as refusal:
        # Too few are left, or the map has gone. Its page then offers the organiser the button.
        logger.warning("Event %s: its next round can't start: %s", event.code, refusal.message)
        with changing(event_id) as event:
            event.next_at = None
