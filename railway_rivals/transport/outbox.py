"""What a socket has been sent and has not yet read."""

from collections import deque
from collections.abc import Sequence
from typing import Any

MAX_UNSENT_BYTES = 1_048_576
WRITE_BYTES = 65_536
# What holding a message costs besides its bytes, so that a flood of tiny ones is bounded too.
HOLDING_BYTES = 64


class Outbox:
    """Twisted copies all that is written to it, so a slow reader's messages wait here, where many
    sockets can hold the same bytes. Twisted pauses its producer when writes back up, and resumes
    it once all of them are out."""

    def __init__(self, transport: Any) -> None:
        self._transport = transport
        self._waiting: deque[bytes | memoryview] | None = None
        self._paused = False
        self._behind = 0

    def send(self, pieces: Sequence[bytes]) -> bool:
        """False if its reader is too far behind. One message may be longer than the limit, as a
        history can be."""
        if self._paused:
            if self._behind >= MAX_UNSENT_BYTES:
                return False
            self._behind += sum(map(len, pieces)) + HOLDING_BYTES
        elif len(pieces) == 1 and len(pieces[0]) <= WRITE_BYTES:
            self._transport.write(pieces[0])
            return True
        self._waiting = self._waiting or deque()
        self._waiting.extend(pieces)
        self._write()
        return True

    def _write(self) -> None:
        while self._waiting and not self._paused:
            piece = self._waiting.popleft()
            if len(piece) > WRITE_BYTES:
                self._waiting.appendleft(memoryview(piece)[WRITE_BYTES:])
            self._transport.write(bytes(piece[:WRITE_BYTES]))
        if not self._paused:
            self._waiting, self._behind = None, 0

    def pauseProducing(self) -> None:  # noqa: N802
        self._paused = True

    def resumeProducing(self) -> None:  # noqa: N802
        self._paused = False
        self._write()

    def stopProducing(self) -> None:  # noqa: N802
        self._waiting = None


def text_frame_head(length: int, *, compressed: bool = False) -> bytes:
    """Autobahn frames only a payload that is all in one piece."""
    kind = b"\xc1" if compressed else b"\x81"
    if length < 126:
        return kind + length.to_bytes(1)
    return kind + (b"\x7e" + length.to_bytes(2) if length < 2**16 else b"\x7f" + length.to_bytes(8))
