"""Shows a finished game to a room's sockets, as `RunningGame` does, from its replay."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw
from msgspec.json import decode, encode

from games.rooms.state.finished.frames import Frame
from games.rooms.state.finished.replay_reader import ReplayReader
from games.rooms.state.playing.running_game import Move


class StoredGame:
    """Keeps the last frame, and of the others only their moves and events."""

    awaited: Sequence[int] = ()

    def __init__(self, game_id: str, packed: bytes | memoryview) -> None:
        reader = ReplayReader(packed)
        self.id = game_id
        self._board = reader.board
        self._last: Frame = reader.start
        self._moves: list[Move] = []
        self._shown: list[tuple[bytes, ...]] = []
        for frame in reader.moves():
            self._last = frame
            self._moves.append(frame.move)
            # Most events look the same from every seat.
            alike: dict[bytes, bytes] = {}
            self._shown.append(tuple(alike.setdefault(e, e) for e in map(encode, frame.shown)))
        self._result = reader.result()
        self.seq = len(self._moves)

    def board(self) -> Raw:
        return self._board

    def view(self) -> Raw:
        return self._last.view

    def result(self) -> Raw:
        return self._result

    def private_view(self, seat: int) -> Raw:
        return self._last.me[seat]

    def legal(self, seat: int) -> Sequence[Any]:
        return ()

    def move(self, seq: int, seat: int | None) -> tuple[Move, Sequence[Any]]:
        shown = self._shown[seq - 1][-1 if seat is None else seat]
        return self._moves[seq - 1], decode(shown, type=list[Raw])
