"""One process's copy of a room: whatever its log says, up to entry `n`."""

from collections.abc import Sequence

from games.rooms import entries
from games.rooms.entries import Finished, Logged
from games.rooms.notices import Notice, notice_of
from games.rooms.receipts import Receipts
from games.rooms.replay import Replay, StoredGame
from games.rooms.running import RunningGame
from games.rooms.table import Table

CHAT_KEPT = 200
NOTICES_KEPT = 200


class Replica:
    def __init__(self, log: Sequence[Logged], replay: Replay | None = None) -> None:
        """`replay` is the stored frames of the last game, if it has finished."""
        self.table = Table.opened(log[0].entry)
        self.n = 0
        self.game: RunningGame | StoredGame | None = None
        self.chat: dict[int, tuple[entries.Said, float]] = {}
        self.notices: dict[int, Notice] = {}
        """Since this game started, or the lobby opened."""
        self.players: dict[int, float] = {}
        """When the log first mentions each player, in that order."""
        self.receipts = Receipts()
        self.clocks: dict[int, float] = {}
        """When the table began to wait on each awaited seat."""
        self.clocks_restarted = 0.0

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

    def apply(self, logged: Logged) -> None:
        self._apply_to_game(logged)
        self._apply_to_room(logged)

    def _apply_to_room(self, logged: Logged) -> None:
        entry = logged.entry
        self._apply_to_notices(logged)
        self.table = self.table.after(entry)
        self.n = logged.n
        if entry.receipt:
            self.receipts.add(entry.receipt)
        if isinstance(entry, entries.About):
            self.players.setdefault(entry.player, logged.at)
        if isinstance(entry, entries.Said):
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
        match entry := logged.entry:
            case entries.Moved():
                self._play(entry, logged.at)
            case entries.Started():
                self.game = RunningGame(entry, logged.at)
                self.clocks = dict.fromkeys(self.game.awaited, logged.at)
            case entries.Reopened():
                self.game = None
            case entries.Resumed() | entries.Unpaused():
                self._restart_clocks(logged.at)
            case entries.Configured(setup):
                timers = {each.room_options.turn_timer for each in (setup, self.table.setup)}
                if len(timers) > 1 or self.table.paused:
                    self._restart_clocks(logged.at)
            case entries.Left() | entries.Kicked() | entries.Dropped() | entries.Returned():
                # Whoever takes a seat over, bot or person, gets its whole time.
                seat = self.table.seat_of(entry.player)
                if seat is not None and seat in self.clocks:
                    self.clocks[seat] = logged.at

    def _play(self, moved: entries.Moved, at: float) -> None:
        game = self.game
        assert isinstance(game, RunningGame)
        turn = game.turn
        game.play(moved, at)
        kept = self.clocks if game.turn == turn else {}
        self.clocks = {seat: kept.get(seat, at) for seat in game.awaited}
        # Time that has run out stays run out, so the rest of that turn follows at once.
        if moved.seat in self.clocks and moved.by != "timeout":
            self.clocks[moved.seat] = at

    def _restart_clocks(self, at: float) -> None:
        self.clocks = dict.fromkeys(self.clocks, at)
        self.clocks_restarted = at
