"""A game in progress: its engine's state, rebuilt by applying the log's moves."""

from collections.abc import Sequence
from typing import Any

import msgspec

from games.engines.catalog import engine_for
from games.engines.chance import ScriptedChance
from games.engines.contract import Event
from games.engines.sight import Sight
from games.rooms.entries import Moved, Mover, Started


class Move(msgspec.Struct, frozen=True, gc=False):
    """What everyone is told of a move, besides its events."""

    seq: int
    seat: int
    turn: int
    by: Mover
    at: float


class UnknownVersion(Exception):
    """The game was started by a later release than this process runs."""


class RunningGame:
    def __init__(self, started: Started, at: float) -> None:
        self.started = started
        self.started_at = at
        self.id = started.game_id
        self.engine = engine_for(started.game)
        if started.version > self.engine.version:
            raise UnknownVersion(f"Game {self.id} is in format {started.version}; upgrade.")
        self.options = self.engine.read_options(started.options)
        seats = len(started.seats)
        self.state = self.engine.set_up(self.options, seats, ScriptedChance(started.chance))
        self.awaited: Sequence[int] = self.engine.awaited(self.state)
        self.moves: list[Move] = []
        self.events: list[tuple[Event, ...]] = []
        """Each move's, with nothing hidden."""
        self.last_moved = [0] * seats
        """For each seat, the `seq` that its latest move led to."""

    @property
    def seq(self) -> int:
        return len(self.moves)

    @property
    def turn(self) -> int:
        return self.engine.turn_number(self.state)

    def play(self, moved: Moved, at: float) -> None:
        move = Move(self.seq + 1, moved.seat, self.turn, moved.by, at)
        action = self.engine.read_action(moved.action)
        events = self.engine.apply(self.state, moved.seat, action, ScriptedChance(moved.chance))
        self.moves.append(move)
        self.events.append(tuple(events))
        self.last_moved[moved.seat] = move.seq
        self.awaited = self.engine.awaited(self.state)

    def board(self) -> Any:
        return self.engine.board(self.state)

    def view(self) -> Any:
        return self.engine.view(self.state)

    def result(self) -> Any:
        return None if self.awaited else self.engine.result(self.state)

    def private_view(self, seat: int) -> Any:
        return self.engine.private_view(self.state, seat)

    def legal(self, seat: int) -> Sequence[Any]:
        return self.engine.legal(self.state, seat) if seat in self.awaited else ()

    def move(self, seq: int, seat: int | None) -> tuple[Move, Sequence[Any]]:
        """The move that led to `seq`, with its events as a seat or a spectator may see them."""
        return self.moves[seq - 1], self.engine.events_for(self.events[seq - 1], seat)

    def sight(self, seat: int) -> Sight:
        events = [event for each in self.events for event in each]
        seen = self.engine.events_for(events, seat)
        return Sight.of(self.engine, self.options, self.state, seat, seen)
