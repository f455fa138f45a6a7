"""What falls due as time passes. Any process may find it due; the log lets only one act."""

import math

from games.engines.chance import Chance
from games.rooms.live.presence import Attendance
from games.rooms.rules import moves, seating
from games.rooms.state import entries, pace
from games.rooms.state.entries import Entry, Loan, Mover
from games.rooms.state.replica import Replica

WATCHDOG_SECONDS = 15
STAND_IN_SECONDS = 60
HOST_AWAY_SECONDS = 60
HOST_RETURNS_SECONDS = 600
A_YEAR = 365 * 24 * 3600


def turn_deadline(replica: Replica, seat: int) -> float | None:
    table = replica.table
    due = replica.timers.due.get(seat, math.inf)
    return None if due == math.inf or table.paused or table.seats[seat].is_automatic else due


class Deadlines:
    def __init__(self, replica: Replica, attendance: Attendance, bot_delay: float) -> None:
        self._replica = replica
        self._attendance = attendance
        # By the slowest pace, so that no change of pace lets it overtake a bot that was waiting.
        self._watchdog = max(WATCHDOG_SECONDS, pace.longest_delay(bot_delay) + 10)
        self._attended = False
        self._host_away: dict[int | None, float] = {}
        self._missed: dict[int, float] = {}
        self.interrupted = False
        """Nobody could play for a while, so the clocks must restart before anything falls due."""
        self.held_until = 0.0

    def observe(self, now: float) -> None:
        """Note since when the host has been away, and the table has missed each dropped player."""
        replica, table, present = self._replica, self._replica.table, self._attendance.present
        attended = any(map(table.may_watch, present))
        returned = attended and not self._attended and bool(self._attendance.here)
        self.interrupted = self._in_play and (self.interrupted or returned)
        self._attended = attended

        away = table.host not in present
        self._host_away = {table.host: self._host_away.get(table.host, now)} if away else {}
        absent = set(table.people) - present if self._in_play else set()
        self._missed = {
            player: max(self._missed.get(player, now), replica.clocks_restarted)
            for player in absent
            if player in self._missed or table.seat_of(player) in replica.clocks
        }

    def is_due(self, now: float) -> bool:
        return bool(self._for_table(now) or self._late(now) or self._idle())

    def is_calm(self, now: float) -> bool:
        """Whether time alone can make nothing fall due: no clock runs, and nobody is missed."""
        return not self.is_due(now + A_YEAR)

    def due(self, now: float, chance: Chance) -> list[Entry]:
        if entry := self._for_table(now):
            return [entry]
        for seat in self._late(now):
            by: Mover = "watchdog" if self._replica.table.seats[seat].is_automatic else "timeout"
            return moves.default_move(self._replica, seat, by, chance)
        # Last, so that safe moves have finished the turn that ran out.
        return self._idle()

    @property
    def _in_play(self) -> bool:
        return self._replica.running is not None and not self._replica.table.paused

    def _for_table(self, now: float) -> Entry | None:
        if self.interrupted and self._in_play:
            return entries.Resumed()
        return self._return() or self._old_host(now) or self._new_host(now) or self._stand_in(now)

    def _return(self) -> Entry | None:
        for seat in self._replica.table.seats:
            dropped = seat.stand_in == "dropped" and not seat.idle
            if dropped and seat.player and seat.player in self._attendance.here:
                return entries.Returned(seat.player)
        return None

    def _old_host(self, now: float) -> Entry | None:
        table = self._replica.table
        if (loan := table.loan) is None or loan.lender not in self._attendance.present:
            return None
        back = now < loan.until and not table.is_idle(loan.lender)
        return entries.MadeHost(loan.lender) if back else None

    def _new_host(self, now: float) -> Entry | None:
        table, host = self._replica.table, self._replica.table.host
        idle = host is not None and table.is_idle(host)
        if not idle and now < self._host_away.get(host, now) + HOST_AWAY_SECONDS:
            return None
        heir = next(iter(seating.fit_to_host(table, self._attendance.present)), None)
        if heir is None or heir == host:
            return None
        # Of two who have lent the role in turn, it is the first's.
        lends = (idle or table.status != "playing") and not (table.loan and now < table.loan.until)
        until = now + (A_YEAR if idle else HOST_RETURNS_SECONDS)
        return entries.MadeHost(heir, Loan(host, until) if host and lends else None)

    def _idle(self) -> list[Entry]:
        """Someone who is not connected is only dropped, and gets their seat back by connecting."""
        table, conduct = self._replica.table, self._replica.conduct
        if conduct is None or not self._in_play or table.openness == "private":
            return []
        for seat, part in zip(table.seats, conduct.parts, strict=True):
            if part.is_idle and seat.player and not seat.is_automatic:
                return [entries.Dropped(seat.player, idle=seat.player in self._attendance.present)]
        return []

    def _stand_in(self, now: float) -> Entry | None:
        table = self._replica.table
        if not self._in_play or table.openness != "public":
            return None
        for player, since in self._missed.items():
            seat = table.seat_of(player)
            if seat is None or seat not in self._replica.clocks or table.seats[seat].is_automatic:
                continue
            if now >= since + STAND_IN_SECONDS:
                return entries.Dropped(player)
        return None

    def _late(self, now: float) -> list[int]:
        if not self._in_play or now < self.held_until:
            return []
        late = []
        for seat, since in self._replica.clocks.items():
            automatic = self._replica.table.seats[seat].is_automatic
            deadline = since + self._watchdog if automatic else turn_deadline(self._replica, seat)
            if deadline is not None and now >= deadline:
                late.append(seat)
        return late
