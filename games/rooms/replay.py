"""A finished game as frames of plain JSON, which need no rules and outlive changes to them."""

import zlib
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Raw

from games.rooms.entries import Logged, Moved, Started
from games.rooms.running import Move, RunningGame

FORMAT = 1


class Frame(msgspec.Struct, frozen=True):
    view: Raw
    me: list[Raw]
    """Each seat's private view."""
    scores: Sequence[int]


class MoveFrame(Frame, frozen=True):
    move: Move
    action: Raw
    events: Raw
    """With nothing hidden."""
    shown: list[list[Raw]]
    """The events as each seat saw them, and last as spectators did."""


class Replay(msgspec.Struct, frozen=True):
    format: int
    board: Raw
    start: Frame
    moves: list[MoveFrame]
    result: Raw

    def pack(self) -> bytes:
        return zlib.compress(msgspec.json.encode(self))

    @classmethod
    def unpack(cls, packed: bytes | memoryview) -> "Replay":
        return msgspec.json.decode(zlib.decompress(packed), type=cls)


def record_replay(log: Sequence[Logged]) -> Replay:
    """From one game's entries, its start first."""
    started = log[0].entry
    assert isinstance(started, Started)
    game = RunningGame(started, log[0].at)
    seats = range(len(started.seats))

    def frame() -> Frame:
        me = [raw(game.private_view(seat)) for seat in seats]
        return Frame(raw(game.view()), me, game.engine.scores(game.state))

    start, moves = frame(), []
    for logged in log:
        if isinstance(moved := logged.entry, Moved):
            game.play(moved, logged.at)
            move, events = game.moves[-1], game.events[-1]
            shown = [[*map(raw, game.move(move.seq, seat)[1])] for seat in (*seats, None)]
            now, action = frame(), raw(moved.action)
            moves.append(MoveFrame(now.view, now.me, now.scores, move, action, raw(events), shown))
    return Replay(FORMAT, raw(game.board()), start, moves, raw(game.result()))


def raw(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))


class StoredGame:
    """Shows a finished game to a room's sockets, as `RunningGame` does, from its replay."""

    awaited: Sequence[int] = ()

    def __init__(self, game_id: str, replay: Replay) -> None:
        self.id = game_id
        self.seq = len(replay.moves)
        self._replay = replay

    def board(self) -> Raw:
        return self._replay.board

    def view(self) -> Raw:
        return self._replay.moves[-1].view

    def result(self) -> Raw:
        return self._replay.result

    def private_view(self, seat: int) -> Raw:
        return self._replay.moves[-1].me[seat]

    def legal(self, seat: int) -> Sequence[Any]:
        return ()

    def move(self, seq: int, seat: int | None) -> tuple[Move, Sequence[Any]]:
        frame = self._replay.moves[seq - 1]
        return frame.move, frame.shown[-1 if seat is None else seat]
