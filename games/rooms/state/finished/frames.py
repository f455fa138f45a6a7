"""A finished game as frames of plain JSON, which need no rules and outlive changes to them."""

import zlib
from collections.abc import Sequence

import msgspec
from msgspec import Raw
from msgspec.json import encode

from games.rooms.state.entries import Logged, Moved, Started
from games.rooms.state.playing.running_game import Move, RunningGame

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

    @classmethod
    def unpack(cls, packed: bytes | memoryview) -> "Replay":
        return msgspec.json.decode(zlib.decompress(packed), type=cls)


class Recorder:
    """Plays a game again from its entries, one at a time, and writes a packed `Replay`. Each frame
    is compressed as it is made, since a game's frames come to megabytes."""

    def __init__(self, start: Logged) -> None:
        assert isinstance(start.entry, Started)
        self.game = RunningGame(start.entry, start.at)
        self._seats = range(len(start.entry.seats))
        self._compressor = zlib.compressobj()
        self._packed = bytearray()
        board, frame = encode(self.game.board()), encode(self._frame())
        self._write(b'{"format":%d,"board":%b,"start":%b,"moves":[' % (FORMAT, board, frame))

    def add(self, logged: Logged) -> None:
        if not isinstance(moved := logged.entry, Moved):
            return
        game = self.game
        game.play(moved, logged.at)
        move, events = game.moves[-1], raw(game.events[-1])
        shown = [[*map(raw, game.move(move.seq, seat)[1])] for seat in (*self._seats, None)]
        now, action = self._frame(), raw(moved.action)
        frame = encode(MoveFrame(now.view, now.me, now.scores, move, action, events, shown))
        self._write(b"," + frame if move.seq > 1 else frame)

    def finish(self) -> bytes:
        self._write(b'],"result":%b}' % encode(self.game.result()))
        return bytes(self._packed + self._compressor.flush())

    def _write(self, text: bytes) -> None:
        self._packed += self._compressor.compress(text)

    def _frame(self) -> Frame:
        game = self.game
        me = [raw(game.private_view(seat)) for seat in self._seats]
        return Frame(raw(game.view()), me, game.engine.scores(game.state))


def raw(value: object) -> Raw:
    return Raw(encode(value))
