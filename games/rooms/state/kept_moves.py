"""The moves that a finished game keeps, so that it can be played again without its room's log."""

import zlib
from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from games.engines.chance import Outcome
from games.rooms.state.entries import Entry, Moved, Started


class KeptMoves(msgspec.Struct, frozen=True):
    """Stored, so a field may be added but never changed."""

    deal: list[Outcome]
    moves: list[Moved]

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "KeptMoves":
        """From one game's entries, the first of which started it."""
        started, *later = entries
        assert isinstance(started, Started)
        moves = [replace(entry, receipt=None) for entry in later if isinstance(entry, Moved)]
        return cls(started.chance, moves)

    @classmethod
    def unpack(cls, packed: bytes | memoryview) -> "KeptMoves":
        return msgspec.json.decode(zlib.decompress(packed), type=cls)

    def pack(self) -> bytes:
        return zlib.compress(msgspec.json.encode(self))
