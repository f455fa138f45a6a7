"""What falls due as time passes. Any process may find it due; the log lets only one act."""

from games.engines.chance import Chance
from games.rooms import entries, moves, pace
from games.rooms.attendance import Attendance
from games.rooms.entries import Entry, Mover
from games.rooms.replica import Replica

WATCHDOG_SECONDS = 15
STAND_IN_SECONDS = 60
HOST_AWAY_SECONDS = 60
A_YEAR = 365 * 24 * 3600


def turn_deadline(replica: Replica, seat: int) -> float | None:
    table = replica.table
    timer = table.setup.room_options.turn_timer
    if not timer or table.paused or seat not in replica.clocks or table.seats[seat].is_automatic:
        return None
    return replica.clocks[seat] + timer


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
        return bool(self._for_table(now) or self._late(now))

    def is_calm(self, now: float) -> bool:
        """Whether time alone can make nothing fall due: no clock runs, and nobody is missed."""
        return not self.is_due(now + A_YEAR)

    def due(self, now: float, chance: Chance) -> list[Entry]:
        if entry := self._for_table(now):
            return [entry]
        for seat in self._late(now):
            by: Mover = "watchdog" if self._replica.table.seats[seat].is_automatic else "timeout"
            return moves.default_move(self._replica, seat, by, chance)
        return []

    @property
    def _in_play(self) -> bool:
        return self._replica.running is not None and not self._replica.table.paused

    def _for_table(self, now: float) -> Entry | None:
        if self.interrupted and self._in_play:
            return entries.Resumed()
        return self._return() or self._new_host(now) or self._stand_in(now)

    def _return(self) -> Entry | None:
        for seat in self._replica.table.seats:
            if seat.stand_in == "dropped" and seat.player and seat.player in self._attendance.here:
                return entries.Returned(seat.player)
        return None

    def _new_host(self, now: float) -> Entry | None:
        table = self._replica.table
        if now < self._host_away.get(table.host, now) + HOST_AWAY_SECONDS:
            return None
        heir = next(filter(self._attendance.present.__contains__, table.people), None)
        return None if heir is None or heir == table.host else entries.MadeHost(heir)

    def _stand_in(self, now: float) -> Entry | None:
        table = self._replica.table
        if not self._in_play or table.setup.visibility != "public":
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
