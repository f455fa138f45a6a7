"""From an event's stored tables to its standings."""

from collections.abc import Iterable, Sequence

from games.events.rules.results import Placing, Result, Round
from games.events.rules.standings import Standing, standings
from games.models import Entrant, Event, EventTable


def is_sealed(event: Event, table: EventTable) -> bool:
    """A duplicate round's results wait for its last table, since they say how the deal plays."""
    return event.duplicate and event.status == Event.Status.PLAYING and table.round == event.round


def result_of(table: EventTable) -> Result:
    seats = zip(table.seats, table.result or (), strict=False)
    return tuple(Placing(entrant, place, score) for entrant, (place, score) in seats)


def standings_of(
    event: Event, entrants: Iterable[Entrant], tables: Sequence[EventTable]
) -> list[Standing]:
    """Of everyone who is in, or has had a seat or a bye."""
    took_part = {entrant for table in tables for entrant in table.seats}.union(*event.byes)
    listed = [row.pk for row in entrants if row.state == Entrant.State.IN or row.pk in took_part]
    known = [table for table in tables if table.result and not is_sealed(event, table)]
    rounds = [
        Round(tuple(result_of(table) for table in known if table.round == number), frozenset(byes))
        for number, byes in enumerate(event.byes[: event.rounds], 1)
    ]
    final = next((result_of(table) for table in known if table.round > event.rounds), ())
    return standings(listed, rounds, final, duplicate=event.duplicate)
