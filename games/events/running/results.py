"""Taking in the results of a round's tables, which ends the round, and at last the event."""

from collections.abc import Sequence

import msgspec

from games.events.running.changes import stepped
from games.events.running.scores import standings_of
from games.models import Entrant, Event, EventTable, Game
from games.records.keeping import counting
from games.rooms.clock import site_clock
from games.rooms.state.entries import Seat
from games.rooms.state.finished.replay_reader import ReplayReader
from games.rooms.store import deals

PAUSE_SECONDS = 60


def take_results(event: Event) -> None:
    """Of each table that has stopped playing, and with the last of them the round ends."""
    if event.status != Event.Status.PLAYING:
        return
    tables = list(event.tables.filter(over=False).select_related("room"))
    for table in tables:
        if table.room.status != "playing":
            _take_result(table)
    if not all(table.over for table in tables):
        return
    now = site_clock().now()
    if deal := tables[0].room.deal_id:
        deals.unseal(deal)
    event.status, event.attended_at = Event.Status.BETWEEN_ROUNDS, now
    event.next_at = now + PAUSE_SECONDS if event.automatic else None
    if event.round >= event.last_round:
        finish(event)
    stepped.send(Event, event=event)


def _take_result(table: EventTable) -> None:
    """A room that closed with its game unfinished has none."""
    table.over = True
    if game := Game.objects.filter(room=table.room_id).first():
        moves = [frame.move for frame in ReplayReader(game.replay).moves()]
        forfeited = counting.forfeits(msgspec.convert(game.seats, list[Seat]), moves)
        places = counting.places([each["place"] for each in game.result], forfeited)
        scores = [each["score"] for each in game.result]
        table.game_id, table.result = game.pk, list(zip(places, scores, strict=True))
    table.save()


def finish(event: Event) -> None:
    event.status, event.next_at = Event.Status.FINISHED, None
    entrants: Sequence[Entrant] = list(event.entrants.all())
    ranks = {s.entrant: s.rank for s in standings_of(event, entrants, list(event.tables.all()))}
    for row in entrants:
        row.rank = ranks.get(row.pk) if event.round else None
    Entrant.objects.bulk_update(entrants, ["rank"])
