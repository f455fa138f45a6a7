"""What a moderator can do to rooms and players. Each reaches live sockets on every process."""

from collections.abc import Collection, Sequence
from functools import partial

from django.db.models import Q, QuerySet

from accounts.models import Player
from games.models import LogEntry, Room
from games.rooms.rules.seating import with_heir
from games.rooms.state.entries import Closed, Entry, Kicked, Left, Unsaid
from games.rooms.state.table import Table
from games.rooms.store.log import amend, close_unread
from games.rooms.store.rooms import seats_of


def close_room(room_id: int) -> bool:
    return amend(room_id, lambda table: [Closed()]) or close_unread(room_id)


def remove(room_id: int, player_id: int) -> bool:
    def removal(table: Table) -> list[Entry]:
        return [] if player_id in table.kicked else with_heir(table, [Kicked(player_id)])

    return amend(room_id, removal)


def delete_messages(room_id: int, places: Collection[int]) -> bool:
    return amend(room_id, lambda table: [Unsaid(n) for n in places])


def unseat(player: Player, how: type[Left | Kicked]) -> bool:
    """Take them out of every open room where they sit, are the host or wait to be let in."""
    ids = player.ids()
    asked = entries_about(ids, "asked").values("room")
    theirs = Q(pk__in=seats_of(player).values("room")) | Q(host__in=ids) | Q(pk__in=asked)
    rooms = Room.objects.filter(theirs, code__isnull=False).values_list("pk", flat=True)
    left = [amend(room_id, partial(_departures, ids, how)) for room_id in rooms]
    return any(left)


def ban(player: Player) -> bool:
    changed = _set_banned(player.current, True)
    unseat(player.current, Kicked)
    return changed


def unban(player: Player) -> bool:
    # A deleted account's Discord id was kept only for the ban, and would bar a fresh start.
    Player.objects.filter(pk=player.current.pk, erased=True).update(discord_id=None)
    return _set_banned(player.current, False)


def replace_name(player: Player) -> bool:
    player = player.current
    player.rename(f"Player {player.pk}")
    return True


def entries_about(ids: Collection[int], kind: str) -> QuerySet[LogEntry]:
    theirs = Q()
    for each in ids:
        # Quotes inside a message are escaped, so its text can't pass for this.
        theirs |= Q(data__contains=f'"player":{each},') | Q(data__endswith=f'"player":{each}}}')
    return LogEntry.of_kind(kind).filter(theirs)


def _set_banned(player: Player, banned: bool) -> bool:
    changed, player.banned = player.banned != banned, banned
    player.save(update_fields=["banned", "changed_at"])
    return changed


def _departures(ids: Sequence[int], how: type[Left | Kicked], table: Table) -> list[Entry]:
    there = (*table.people, *table.requests, table.host)
    return with_heir(table, [how(each) for each in ids if each in there])
