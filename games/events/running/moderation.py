"""What a moderator can do to an event. Each gives False if there was nothing to change."""

from games.events.running import entrants, results
from games.events.running.changes import changing, stepped
from games.models import Entrant, Event
from games.rooms.store import arranged


def close(event: Event) -> bool:
    """Its tables end by their present scores, and what people wrote in it goes."""
    with changing(event.pk) as event:
        if event.closed:
            return False
        event.closed, event.title = True, ""
        event.chat.all().delete()
        for table in event.tables.filter(over=False):
            arranged.call_time(table.room_id)
        results.take_results(event)
        if event.status != Event.Status.FINISHED:
            results.finish(event)
            stepped.send(Event, event=event)
        return True


def clear_title(event: Event) -> bool:
    with changing(event.pk) as event:
        had, event.title = event.title, ""
        return bool(had)


def remove(event: Event, entrant_id: int) -> bool:
    with changing(event.pk) as event:
        row = event.entrants.exclude(state=Entrant.State.REMOVED).filter(pk=entrant_id).first()
        if row:
            entrants.remove(event, row.player)
        return row is not None


def delete_message(event: Event, n: int) -> bool:
    return bool(event.chat.filter(pk=n).delete()[0])
