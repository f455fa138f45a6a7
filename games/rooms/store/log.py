"""Reading and appending to rooms' logs. Everything here blocks, so it runs off the event loop."""

import logging
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

import msgspec
from django.db import IntegrityError, connection, transaction
from django.db.models import F

from accounts.refusals import Refusal
from accounts.words import say
from games.engines.catalog import engines
from games.models import Game, LogEntry, Room, RoomSeat
from games.rooms.clock import site_clock
from games.rooms.state.entries import Closed, Entry, Finished, Logged, Started
from games.rooms.state.happenings import Agenda, of_table
from games.rooms.state.replica import Replica
from games.rooms.state.table import Table
from games.rooms.store.happenings import happened

logger = logging.getLogger(__name__)

# Plain SQL, the same on SQLite and Postgres: the ORM costs several times the insert itself.
_LOG = LogEntry._meta.db_table
_INSERT = f"INSERT INTO {_LOG} (room_id, n, at, kind, data, waits) VALUES "
_ROW = "(%s, %s, %s, %s, %s, %s)"
_SELECT = f"SELECT n, at, data FROM {_LOG} WHERE room_id = %s AND n > %s ORDER BY n"
_HEADS = (
    f"SELECT id, (SELECT MAX(n) FROM {_LOG} WHERE room_id = room.id) "
    f"FROM {Room._meta.db_table} room WHERE id IN "
)
_CLOSING = {"code": None, "former_code": F("code"), "opened_from": None}

_entries: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)


class Unreadable(Refusal):
    """An entry of a room's log can't be decoded, so nothing is known of the room."""

    def __init__(self) -> None:
        why = say("room.damaged", "This room is damaged, and can't be used any more.")
        super().__init__("forbidden", why)


class Append(msgspec.Struct, frozen=True):
    """Entries to add to one room's log, with what must be stored in the same transaction."""

    room_id: int
    log: Sequence[Logged]
    table: Table | None
    """The table that they lead to, if they change it."""
    finished: Game | None = None
    agenda: Agenda | None = None
    """From a writer that has the room's replica."""

    @classmethod
    def following(
        cls, room_id: int, n: int, table: Table, entries: Sequence[Entry], at: float
    ) -> "Append":
        after = table
        for entry in entries:
            after = after.after(entry)
        log = [Logged(place, at, entry) for place, entry in enumerate(entries, n + 1)]
        return cls(room_id, log, None if after is table else after)

    @property
    def finishes_game(self) -> bool:
        return any(isinstance(logged.entry, Finished) for logged in self.log)

    @property
    def is_only_entries(self) -> bool:
        agenda = self.agenda
        return not (self.table or self.finished or (agenda and (agenda.due_at or agenda.turns)))


def read(room_id: int, after: int = 0) -> list[Logged]:
    with connection.cursor() as cursor:
        cursor.execute(_SELECT, [room_id, after])
        rows = cursor.fetchall()
    try:
        return [Logged(n, at, _entries.decode(data)) for n, at, data in rows]
    except msgspec.DecodeError as error:
        logger.error("The log of the room with id %d can't be read: %s", room_id, error)
        raise Unreadable from error


def heads(room_ids: Collection[int]) -> dict[int, int]:
    if not room_ids:
        return {}
    with connection.cursor() as cursor:
        cursor.execute(f"{_HEADS}({','.join(f'{each:d}' for each in room_ids)})")
        return dict(cursor.fetchall())


def table_of(log: Sequence[Logged]) -> Table:
    table = Table.opened(log[0].entry)
    for logged in log:
        table = table.after(logged.entry)
    return table


def stored_replay(log: Sequence[Logged]) -> bytes | memoryview | None:
    """The packed frames of the game that is still on this room's table, if it has finished."""
    if (table := table_of(log)).status != "finished":
        return None
    return Game.objects.values_list("replay", flat=True).get(pk=table.game_id)


def commit(appends: Sequence[Append]) -> list[bool]:
    """One transaction for them all. Each is True, or False if another writer had its place."""
    if _commit_in_one_statement(appends):
        return [True] * len(appends)
    written = [False] * len(appends)
    with transaction.atomic(), connection.cursor() as cursor:
        # In one order everywhere, so that two processes' batches can't deadlock.
        for index, append in sorted(enumerate(appends), key=lambda pair: pair[1].room_id):
            for row in _rows(append):
                cursor.execute(f"{_INSERT}{_ROW} ON CONFLICT DO NOTHING", row)
                # Only the first can clash: nobody can write after an entry that they can't see.
                if not cursor.rowcount:
                    break
            else:
                written[index] = True
                _store_with(append)
    return written


def _store_with(append: Append) -> None:
    """All that shares a transaction with the entries."""
    room_id, table, agenda = append.room_id, append.table, append.agenda or _agenda_from_log(append)
    if table:
        _summarise(room_id, table, agenda.due_at if agenda else None)
    elif agenda and agenda.due_at:
        Room.objects.filter(pk=room_id).update(due_at=agenda.due_at)
    if append.finished:
        append.finished.save(force_insert=True)
    news = [*(of_table(append.log, table) if table else ()), *(agenda.turns if agenda else ())]
    if news:
        after = agenda.table if agenda else table
        happened.send(None, room_id=room_id, table=after, at=append.log[-1].at, happenings=news)


def _agenda_from_log(append: Append) -> Agenda | None:
    """For a writer with no replica, if it has started a game or changed a slow one."""
    table, first = append.table, append.log[0].n
    if table is None or table.status != "playing" or table.setup.game not in engines():
        return None
    if not (table.is_slow or any(isinstance(each.entry, Started) for each in append.log)):
        return None
    whole, known = read(append.room_id), max(first - 1, 1)
    agenda = Agenda.after(Replica(whole[:known]), whole[known:])
    last = LogEntry.objects.filter(room=append.room_id, n=append.log[-1].n)
    last.update(waits=_json(agenda.waits))
    return agenda


def _commit_in_one_statement(appends: Sequence[Append]) -> bool:
    """Nearly every group is only moves, and wins all its places. Then it needs one trip to the
    database, and not one for each row and two for the transaction. False if nothing was written."""
    if connection.in_atomic_block or not all(each.is_only_entries for each in appends):
        return False
    rows = sorted((row for each in appends for row in _rows(each)), key=lambda row: row[:2])
    values: list[Any] = [value for row in rows for value in row]
    try:
        with connection.cursor() as cursor:
            cursor.execute(_INSERT + ",".join([_ROW] * len(rows)), values)
    except IntegrityError:
        return False
    return True


def _rows(append: Append) -> Iterator[tuple[int, int, float, str, str, str | None]]:
    for logged in append.log:
        agenda = append.agenda if logged is append.log[-1] else None
        waits = _json(agenda.waits) if agenda else None
        yield append.room_id, logged.n, logged.at, logged.entry.kind, _json(logged.entry), waits


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def amend(room_id: int, judge: Callable[[Table], Sequence[Entry]]) -> bool:
    """Change a room from outside its sockets, as the admin does; every process's poll picks it up.
    False if the room has closed or can't be read, or the judge found nothing to add."""
    try:
        so_far = read(room_id)
    except Unreadable:
        return False
    while (table := table_of(so_far)).status != "closed" and (made := judge(table)):
        append = Append.following(room_id, so_far[-1].n, table, made, site_clock().now())
        if commit([append]) == [True]:
            return True
        so_far += read(room_id, so_far[-1].n)
    return False


@transaction.atomic
def close_unread(room_id: int) -> bool:
    """Close a room without reading its log. False if it had closed already."""
    open_room = Room.objects.filter(pk=room_id, code__isnull=False)
    if not open_room.update(status="closed", due_at=None, **_CLOSING):
        return False
    RoomSeat.objects.filter(room=room_id).delete()
    while True:
        last = Logged(heads([room_id])[room_id] + 1, site_clock().now(), Closed())
        if commit([Append(room_id, [last], None)]) == [True]:
            return True


def _summarise(room_id: int, table: Table, due_at: float | None) -> None:
    setup = table.setup
    Room.objects.filter(pk=room_id).update(
        game=setup.game,
        visibility=setup.visibility,
        options=setup.options,
        max_seats=setup.seat_limits and setup.seat_limits[1],
        status=table.status,
        host=table.host,
        rated=table.stakes and table.stakes.game is None,
        slow=table.is_slow,
        due_at=due_at,
        **(_CLOSING if table.status == "closed" else {}),
    )
    RoomSeat.objects.filter(room=room_id).delete()
    RoomSeat.objects.bulk_create(
        RoomSeat(
            room_id=room_id, position=position, player_id=seat.holder, bot_name=seat.name or ""
        )
        for position, seat in enumerate(table.seats)
    )
