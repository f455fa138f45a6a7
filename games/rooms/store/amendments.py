"""Changing a room from outside its sockets, as the admin does. Every process's poll picks it up."""

from collections.abc import Callable, Sequence

from games.rooms.clock import site_clock
from games.rooms.state.entries import Entry
from games.rooms.state.table import Table
from games.rooms.store import log
from games.rooms.store.log import Append


def amend(room_id: int, judge: Callable[[Table], Sequence[Entry]]) -> bool:
    """False if the room has closed, or the judge found nothing to add."""
    so_far = log.read(room_id)
    while (table := log.table_of(so_far)).status != "closed" and (made := judge(table)):
        if log.commit([Append.following(room_id, so_far[-1].n, table, made, site_clock().now())])[
            0
        ]:
            return True
        so_far += log.read(room_id, so_far[-1].n)
    return False
