"""All that events, the daily deal and quick matches ask of rooms: to set a table with its game
under way, to look in on it, and to end it early. They hear back through `happenings`."""

from collections.abc import Collection, Sequence, Set
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from accounts import identity
from accounts.models import Player
from games.engines.catalog import engines
from games.engines.chance import RandomChance
from games.models import Deal, LogEntry, Room, RoomSeat
from games.rooms.clock import site_clock
from games.rooms.rules import controls, endings
from games.rooms.rules.bot_names import named
from games.rooms.state import entries
from games.rooms.state.entries import Arrangement, Entry, Kicked, Left, Seat
from games.rooms.state.replica import Replica
from games.rooms.state.setup.options import Setup
from games.rooms.state.setup.stakes import accounts_of
from games.rooms.state.table import Table, with_bot
from games.rooms.store import deals, log
from games.rooms.store.finished_games import appended_at_once
from games.rooms.store.progress import progress_of
from games.rooms.store.rooms import seats_of, store_room

STALLED_SECONDS = 600
DESERTED_SECONDS = 3600


@transaction.atomic
def set_table(
    setup: Setup,
    sitting: Sequence[int | str],
    arrangement: Arrangement | None = None,
    deal: Deal | None = None,
) -> Room:
    """`sitting` is in the order of play: a player's id, or a bot's level. With no arrangement it
    is an ordinary room, whose host is its first person."""
    people = [each for each in sitting if isinstance(each, int)]
    seats: tuple[Seat, ...] = ()
    for each in sitting:
        seats = (*seats, Seat(each)) if isinstance(each, int) else with_bot(seats, each)
    known = identity.people(people)
    accounts = accounts_of(people, known)
    started = controls.dealt(setup, seats, RandomChance(), accounts, deal.seed if deal else None)
    opened = entries.Opened(people[0], setup, arrangement)
    made: list[Entry] = [opened, *map(entries.Joined, people), started]
    names = [person.name for person in known.values()]
    room = store_room(named(Table.opened(opened), made, names), deal=deal)
    if deal:
        deals.give_passes(deal, people)
    return room


def call_time(room_id: int) -> bool:
    """Ends its game by the present scores. False if it had ended already. A room whose log is
    damaged, or whose game has been taken off the site, is closed instead."""
    while True:
        try:
            so_far = log.read(room_id)
        except log.Unreadable:
            return log.close_unread(room_id)
        if (table := log.table_of(so_far)).status != "playing":
            return False
        if table.setup.game not in engines():
            return log.close_unread(room_id)
        made = endings.call_time(Replica(so_far))
        if log.commit([appended_at_once(room_id, so_far, made, site_clock().now())]) == [True]:
            return True


def unseat(room_id: int, ids: Collection[int], how: type[Left | Kicked]) -> None:
    log.amend(room_id, lambda table: [how(each) for each in ids if each in table.people])


def sits_at(room: Room, player: Player) -> bool:
    return seats_of(player).filter(room=room).exists()


def has_stalled(room: Room, except_on: Set[int]) -> bool:
    """Not if it waits for one of those seats."""
    if not _quiet_for(STALLED_SECONDS, Room.objects.filter(pk=room.pk)).exists():
        return False
    progress = progress_of([room]).get(room.pk)
    return progress is None or except_on.isdisjoint(progress.awaited)


def deserted(among: QuerySet[Any]) -> list[int]:
    """Those in play that everyone has left for good, or in which nothing has happened for long."""
    playing = Room.objects.filter(pk__in=among, status="playing")
    held = Exists(RoomSeat.objects.filter(room=OuterRef("pk"), player__isnull=False))
    quiet = _quiet_for(DESERTED_SECONDS, playing).values("pk")
    return list(playing.filter(~held | Q(pk__in=quiet)).values_list("pk", flat=True))


def _quiet_for(seconds: float, rooms: QuerySet[Room]) -> QuerySet[Room]:
    """A slow game has its deadlines, and never stalls. Chat moves no game on."""
    moves = LogEntry.objects.filter(room=OuterRef("pk"), kind__in=("started", "moved"))
    latest = Subquery(moves.order_by("-n").values("at")[:1])
    return rooms.filter(slow=False).alias(at=latest).filter(at__lt=site_clock().now() - seconds)
