"""What a room tells its people about each other: who has gone, who is back, and who is host."""

from typing import Literal, NamedTuple

from games.rooms.state import entries
from games.rooms.state.entries import Logged
from games.rooms.state.table import Table

NoticeKind = Literal["left", "kicked", "dropped", "returned", "made_host", "unseated"]

_KINDS: dict[type[entries.About], NoticeKind] = {
    entries.Left: "left",
    entries.Unseated: "unseated",
    entries.Kicked: "kicked",
    entries.Dropped: "dropped",
    entries.Returned: "returned",
    entries.MadeHost: "made_host",
}


class Notice(NamedTuple):
    player: int
    kind: NoticeKind
    at: float
    overdue: bool = False


def notice_of(logged: Logged, before: Table) -> Notice | None:
    entry = logged.entry
    if isinstance(entry, entries.Joined) and before.host is None and not before.arrangement:
        return Notice(entry.player, "made_host", logged.at)
    # Someone who was only waiting at the door was never in the room.
    if (
        isinstance(entry, entries.About)
        and type(entry) in _KINDS
        and before.may_watch(entry.player)
    ):
        overdue = isinstance(entry, entries.Left) and entry.overdue
        return Notice(entry.player, _KINDS[type(entry)], logged.at, overdue)
    return None
