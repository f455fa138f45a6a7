"""How far some games have got, for a page that follows many tables and sits at none."""

import threading
from collections.abc import Sequence

import msgspec
from cachetools import TTLCache

from games.engines.catalog import engines
from games.models import Room
from games.rooms.state.replica import Replica
from games.rooms.store import log

MOST_KEPT = 200
KEPT_SECONDS = 60


class Progress(msgspec.Struct, frozen=True):
    """All of it is public, and says nothing of the deal."""

    moves: int
    share: float | None
    """From 0 to 1, if the game can tell."""
    awaited: Sequence[int]
    since: float | None
    """When the table began to wait on the first of those seats."""


# So that each look applies only the moves since the last.
_replicas: TTLCache[object, Replica] = TTLCache(MOST_KEPT, KEPT_SECONDS)
_looking = threading.Lock()


def progress_of(rooms: Sequence[Room]) -> dict[int, Progress]:
    """By room id, for those that are playing a game that the site still has."""
    rooms = [room for room in rooms if room.game in engines()]
    heads, found = log.heads([room.pk for room in rooms]), {}
    with _looking:
        for room in rooms:
            try:
                replica = _caught_up(room, heads[room.pk])
            except log.Unreadable:
                # That is logged, and the other tables can still be followed.
                continue
            if game := replica.running:
                share, since = game.engine.progress(game.state), min(replica.clocks.values())
                found[room.pk] = Progress(game.seq, share, list(game.awaited), since)
    return found


def _caught_up(room: Room, head: int) -> Replica:
    key = room.pk, room.created_at
    replica = _replicas.pop(key, None) or Replica(log.read(room.pk))
    for logged in log.read(room.pk, replica.n) if replica.n < head else ():
        replica.apply(logged)
    _replicas[key] = replica
    return replica
