"""Whom a table is waiting for, and when it next needs a process though nobody is connected."""

import math
from typing import Literal

import msgspec

from games.rooms.state.replica import Replica

TAKEOVER_SECONDS = 3
"""How long a move that needs no person is left to the process that wrote the entry before it."""

Why = Literal["turn", "again", "needed", "asked"]
"""It is their turn; they have begun it and can go on; another's turn can't go on without them; or
they have been asked something that they may ignore."""


class Wait(msgspec.Struct, frozen=True, array_like=True):
    """The table's wait for one person. These are stored."""

    player: int
    seat: int
    why: Why
    deadline: float | None
    since: float | None = None
    """In a slow game, the time after which any downtime has yet to be added to the deadline."""


def turn_deadline(replica: Replica, seat: int) -> float | None:
    table = replica.table
    due = replica.timers.due.get(seat, math.inf)
    return None if due == math.inf or table.paused or table.seats[seat].is_automatic else due


def waits_of(replica: Replica) -> list[Wait]:
    table, game = replica.table, replica.running
    if game is None or table.paused:
        return []
    waits = []
    for seat, since in replica.clocks.items():
        player = table.seats[seat].player
        if player is None or _plays_itself(replica, seat):
            continue
        why: Why
        if game.owner in (seat, None):
            why = "again" if game.has_begun_turn(seat) else "turn"
        elif seat not in game.asked:
            why = "needed"
        elif table.is_slow and table.seats[game.owner].is_automatic:
            # A bot waits only seconds for an answer, so nobody is called back for it.
            continue
        else:
            why = "asked"
        deadline = turn_deadline(replica, seat)
        waits.append(Wait(player, seat, why, deadline, since if table.is_slow else None))
    return waits


def next_due(replica: Replica, now: float) -> float | None:
    """None unless a slow game is being played, since any other stops when its people go."""
    if replica.running is None or replica.table.paused or not replica.table.is_slow:
        return None
    if overdue(replica) is not None:
        return now + TAKEOVER_SECONDS
    return min(
        since + TAKEOVER_SECONDS if _plays_itself(replica, seat) else replica.timers.due[seat]
        for seat, since in replica.clocks.items()
    )


def overdue(replica: Replica) -> int | None:
    """A player who has run out of time in two turns running, and still plays their seat."""
    parts = replica.conduct.parts if replica.conduct else ()
    seats = zip(replica.table.seats, parts, strict=False)
    return next((s.player for s, part in seats if part.is_idle and not s.is_automatic), None)


def _plays_itself(replica: Replica, seat: int) -> bool:
    return replica.table.seats[seat].is_automatic or replica.standing_move(seat) is not None
