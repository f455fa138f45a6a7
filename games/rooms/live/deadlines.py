"""What falls due as time passes. Any process may find it due; the log lets only one act."""

import math
from bisect import bisect_right

from games.engines.chance import Chance
from games.rooms.cluster.uptime import Uptime
from games.rooms.live.presence import Attendance
from games.rooms.rules import endings, moves, seating
from games.rooms.state import entries
from games.rooms.state.entries import Entry, Loan, Mover
from games.rooms.state.replica import Replica
from games.rooms.state.setup import pace
from games.rooms.state.waits import overdue, turn_deadline

WATCHDOG_SECONDS = 15
# Such a table's bots think after everyone else's, and nobody is kept waiting.
UNATTENDED_WATCHDOG_SECONDS = 120
STAND_IN_SECONDS = 60
HOST_AWAY_SECONDS = 60
HOST_RETURNS_SECONDS = 600
A_YEAR = 365 * 24 * 3600


class Deadlines:
    def __init__(
        self,
        replica: Replica,
        attendance: Attendance,
        bot_delay: float,
        uptime: Uptime | None = None,
    ) -> None:
        """With no `uptime`, the site is never down."""
        self._uptime = uptime or Uptime(known_until=math.inf)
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
        self.playing_since = 0.0
        """A slow game's bots are not late for any time before this process could ask them."""

    def observe(self, now: float) -> None:
        """Note since when the host has been away, and the table has missed each dropped player."""
        replica, table, present = self._replica, self._replica.table, self._attendance.present
        attended = any(map(table.may_watch, present))
        returned = attended and not self._attended and bool(self._attendance.here)
        self.interrupted = self._in_play and (self.interrupted or returned)
        self._attended = attended
        if table.is_slow:
            # Nobody is missed, and only the site's downtime changes a clock.
            if self.interrupted:
                self.interrupted, self.playing_since = False, now
            self._host_away, self._missed = {}, {}
            return

        away = table.host not in present
        self._host_away = {table.host: self._host_away.get(table.host, now)} if away else {}
        absent = set(table.people) - present if self._in_play else set()
        self._missed = {
            player: max(self._missed.get(player, now), replica.clocks_restarted)
            for player in absent
            if player in self._missed or table.seat_of(player) in replica.clocks
        }

    def is_due(self, now: float) -> bool:
        return bool(self._for_table(now) or self._unmoved(now) or self._idle())

    def is_calm(self, now: float) -> bool:
        """Whether time alone can make nothing fall due: no clock runs, and nobody is missed."""
        return not (self._replica.table.is_slow and self._in_play) and not self.is_due(now + A_YEAR)

    def due(self, now: float, chance: Chance) -> list[Entry]:
        if entry := self._for_table(now):
            return [entry]
        for seat in self._unmoved(now):
            if action := self._replica.standing_move(seat):
                return moves.standing_move(self._replica, seat, action, chance)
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
        if self._replica.table.is_slow:
            return self._downtime() or self._return() or self._old_host(now)
        return self._return() or self._old_host(now) or self._new_host(now) or self._stand_in(now)

    def _downtime(self) -> Entry | None:
        """The first outage that a running clock has not been given back."""
        outages, clocks = self._uptime.outages, self._replica.clocks
        if not self._in_play:
            return None
        first = bisect_right(outages, min(clocks.values()), key=lambda outage: outage.ended)
        return next((entries.Excused(each.began, each.ended) for each in outages[first:]), None)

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
        if heir is None or heir == host or table.arrangement:
            return None
        # Of two who have lent the role in turn, it is the first's.
        lends = (idle or table.status != "playing") and not (table.loan and now < table.loan.until)
        until = now + (A_YEAR if idle else HOST_RETURNS_SECONDS)
        return entries.MadeHost(heir, Loan(host, until) if host and lends else None)

    def _idle(self) -> list[Entry]:
        table, present = self._replica.table, self._attendance.present
        if not self._in_play or (player := overdue(self._replica)) is None:
            return []
        if table.is_slow:
            return endings.miss_deadlines(self._replica, player, present)
        # Someone who is not connected is only dropped, and gets their seat back by connecting.
        return [] if table.openness == "private" else [entries.Dropped(player, player in present)]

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

    def _unmoved(self, now: float) -> list[int]:
        """The seats that the table now moves for."""
        if not self._in_play:
            return []
        is_due = self._is_due_in_slow_game if self._replica.table.is_slow else self._is_late
        return [seat for seat, since in self._replica.clocks.items() if is_due(seat, since, now)]

    def _is_late(self, seat: int, since: float, now: float) -> bool:
        automatic = self._replica.table.seats[seat].is_automatic
        deadline = since + self._watchdog if automatic else turn_deadline(self._replica, seat)
        return deadline is not None and now >= max(deadline, self.held_until)

    def _is_due_in_slow_game(self, seat: int, since: float, now: float) -> bool:
        replica = self._replica
        if replica.table.seats[seat].is_automatic:
            least = 0 if self._attendance.present else UNATTENDED_WATCHDOG_SECONDS
            return now >= max(since, self.playing_since) + max(self._watchdog, least)
        # Any later time may yet prove to have been downtime.
        late = replica.timers.due[seat] <= min(now, self._uptime.known_until)
        return late or replica.standing_move(seat) is not None
