"""One process's copy of a room: whatever its log says, up to entry `n`."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from games.engines.contract import Action
from games.rooms.state import entries
from games.rooms.state.entries import Finished, Logged
from games.rooms.state.finished.stored_game import StoredGame
from games.rooms.state.notices import Notice, notice_of
from games.rooms.state.playing.conduct import Conduct
from games.rooms.state.playing.running_game import RunningGame
from games.rooms.state.playing.timers import Timers
from games.rooms.state.receipts import Receipts
from games.rooms.state.table import Table

CHAT_KEPT = 200
NOTICES_KEPT = 200


class Replica:
    def __init__(self, log: Sequence[Logged], replay: bytes | memoryview | None = None) -> None:
        """`replay` is the packed frames of the last game, if it has finished."""
        self.table = Table.opened(log[0].entry)
        self.n = 0
        self.started_n = 0
        """The entry that started the latest game."""
        self.game: RunningGame | StoredGame | None = None
        self.chat: dict[int, tuple[entries.Said, float]] = {}
        self.notices: dict[int, Notice] = {}
        """Since this game started, or the lobby opened."""
        self.players: dict[int, float] = {}
        """When the log first mentions each player, in that order."""
        self.receipts = Receipts()
        self.conduct: Conduct | None = None
        """While a game is being played."""
        self.timers = Timers()
        self.clocks_restarted = 0.0
        self.orders: dict[int, dict[str, Any]] = {}
        """Each player's standing orders, which only they are shown."""

        # A finished game is never run again.
        finished = max((each.n for each in log if isinstance(each.entry, Finished)), default=0)
        for logged in log:
            if logged.n > finished:
                self._apply_to_game(logged)
            self._apply_to_room(logged)
        if replay and self.table.game_id:
            self.game = StoredGame(self.table.game_id, replay)

    @property
    def running(self) -> RunningGame | None:
        game = self.game
        return game if isinstance(game, RunningGame) and self.table.status == "playing" else None

    @property
    def clocks(self) -> dict[int, float]:
        """When the table began to wait on each awaited seat."""
        return self.timers.since

    def standing_move(self, seat: int) -> Action | None:
        """What its person has asked a slow game to do for an awaited seat."""
        game, place = self.running, self.table.seats[seat]
        orders = self.orders.get(place.player or 0)
        if not (game and orders and self.table.is_slow) or place.is_automatic:
            return None
        action: Action | None = game.engine.standing_move(game.state, seat, orders)
        return action

    def apply(self, logged: Logged) -> None:
        self._apply_to_game(logged)
        self._apply_to_room(logged)

    def ahead(self, log: Sequence[Logged]) -> "Replica":
        """A copy to look at, whose table, game and clocks are as these entries would leave them."""
        twin = copy(self)
        twin.timers = self.timers.copy()
        if isinstance(self.game, RunningGame):
            twin.game = self.game.copy()
        for logged in log:
            twin._apply_to_game(logged)
            twin._apply_to_table(logged.entry)
        return twin

    def _apply_to_table(self, entry: entries.Entry) -> None:
        self.table = self.table.after(entry)
        if isinstance(entry, entries.Ordered):
            self.orders = self.orders | {entry.player: entry.orders}
        elif isinstance(entry, entries.Reopened):
            self.orders = {}

    def _apply_to_room(self, logged: Logged) -> None:
        entry = logged.entry
        self._apply_to_notices(logged)
        self._apply_to_table(entry)
        self.n = logged.n
        if entry.receipt:
            self.receipts.add(entry.receipt)
        if isinstance(entry, entries.About):
            self.players.setdefault(entry.player, logged.at)
        if isinstance(entry, entries.Started):
            self.started_n = logged.n
        elif isinstance(entry, entries.Said):
            self.chat[logged.n] = (entry, logged.at)
            if len(self.chat) > CHAT_KEPT:
                del self.chat[next(iter(self.chat))]
        elif isinstance(entry, entries.Unsaid):
            self.chat.pop(entry.n, None)

    def _apply_to_notices(self, logged: Logged) -> None:
        if isinstance(logged.entry, entries.Started | entries.Reopened):
            self.notices.clear()
        elif notice := notice_of(logged, self.table):
            self.notices[logged.n] = notice
            if len(self.notices) > NOTICES_KEPT:
                del self.notices[next(iter(self.notices))]

    def _apply_to_game(self, logged: Logged) -> None:
        at, timer = logged.at, self.table.setup.room_options.turn_timer
        match entry := logged.entry:
            case entries.Moved():
                assert isinstance(self.game, RunningGame)
                assert self.conduct is not None
                step = self.game.play(entry, at)
                if self.table.is_slow:
                    self.timers.slow_move(step, self.game, at, timer, entry.wait)
                else:
                    self.timers.move(step, self.game.awaited, at, timer)
                self.conduct = self.conduct.after_move(step)
            case entries.Started():
                self.game = RunningGame(entry, at)
                self.conduct = Conduct.at_start(entry.stakes, len(entry.seats))
                self.timers.restart(self.game.awaited, at, timer)
            case entries.TookBack(seq):
                assert isinstance(self.game, RunningGame)
                self.game.take_back(seq)
                self.timers.restart(self.game.awaited, at, timer)
            case entries.Finished():
                self.conduct = None
            case entries.Reopened():
                self.game = None
            case _:
                self._apply_to_clocks(entry, at)

    def _apply_to_clocks(self, entry: entries.Entry, at: float) -> None:
        table = self.table
        timer = table.setup.room_options.turn_timer
        match entry:
            case entries.Excused(began, ended):
                self.timers.excuse(began, ended)
            case entries.Resumed() | entries.Unpaused():
                self._restart_clocks(at, timer)
            case entries.Configured(setup):
                self._change_timer(at, setup.room_options.turn_timer)
                if self.conduct and setup.room_options.is_slow and not table.is_slow:
                    self.conduct = self.conduct.forgiven()
            case entries.Left() | entries.Kicked() | entries.Dropped() | entries.Returned():
                if self.conduct and (seat := table.seat_of(entry.player)) is not None:
                    self.timers.hand_over(seat, at, timer, afresh=not table.among_strangers)
                    self.conduct = _after_handing_over(self.conduct, entry, seat, table)

    def _change_timer(self, at: float, timer: int) -> None:
        changed = timer != self.table.setup.room_options.turn_timer
        if self.table.paused or (changed and not self.table.among_strangers):
            self._restart_clocks(at, timer)
        elif changed:
            self.timers.shorten(at, timer)

    def _restart_clocks(self, at: float, timer: int) -> None:
        self.timers.restart(list(self.clocks), at, timer)
        self.clocks_restarted = at


def _after_handing_over(conduct: Conduct, entry: entries.About, seat: int, table: Table) -> Conduct:
    match entry:
        case entries.Kicked(spared=True):
            return conduct.after_sparing(seat, table.host_seat)
        case entries.Left() | entries.Kicked():
            return conduct.after_going(seat)
        case entries.Returned():
            return conduct.after_return(seat)
    return conduct
