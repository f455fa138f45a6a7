"""Reads a packed replay a frame at a time, since a long game's frames come to tens of megabytes."""

import json
import zlib
from collections.abc import Iterator

import msgspec
from msgspec import Raw

from games.rooms.state.finished.frames import FORMAT, Frame, MoveFrame

PIECE_BYTES = 65_536
PACKED_BYTES_AT_ONCE = 4096

_scan = json.JSONDecoder().raw_decode


def inflated(packed: bytes | memoryview, wbits: int = zlib.MAX_WBITS) -> Iterator[bytes]:
    decompressor = zlib.decompressobj(wbits)
    for part in in_pieces(packed, PACKED_BYTES_AT_ONCE):
        while piece := decompressor.decompress(decompressor.unconsumed_tail + part, PIECE_BYTES):
            part = b""
            yield piece


def in_pieces(data: bytes | memoryview, size: int = PIECE_BYTES) -> Iterator[bytes]:
    return (bytes(data[at : at + size]) for at in range(0, len(data), size))


class ReplayReader:
    """Ask for `moves`, and after the last of them for `result`."""

    def __init__(self, packed: bytes | memoryview) -> None:
        self._pieces = inflated(packed)
        self._text, self._at = "", 0
        self.board = Raw(self._value_after(f'{{"format":{FORMAT},"board":'))
        self.start = msgspec.json.decode(self._value_after(',"start":'), type=Frame)

    def moves(self) -> Iterator[MoveFrame]:
        self._expect(',"moves":[')
        comma = ""
        while not self._skip("]"):
            yield msgspec.json.decode(self._value_after(comma), type=MoveFrame)
            comma = ","

    def result(self) -> Raw:
        return Raw(self._value_after(',"result":'))

    def _value_after(self, text: str) -> bytes:
        self._expect(text)
        while True:
            try:
                end = _scan(self._text, self._at)[1]
            except json.JSONDecodeError:
                self._read_more()
            else:
                value, self._at = self._text[self._at : end], end
                return value.encode("latin-1")

    def _expect(self, text: str) -> None:
        if not self._skip(text):
            raise ValueError(f"This replay lacks {text}")

    def _skip(self, text: str) -> bool:
        while len(self._text) < self._at + len(text):
            self._read_more()
        if found := self._text.startswith(text, self._at):
            self._at += len(text)
        return found

    def _read_more(self) -> None:
        if not (piece := next(self._pieces, None)):
            raise ValueError("This replay stops short.")
        # A character for each byte, since a piece may end in the middle of a letter.
        self._text, self._at = self._text[self._at :] + piece.decode("latin-1"), 0
