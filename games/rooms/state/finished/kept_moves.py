"""The moves that a finished game keeps, so that it can be played again without its room's log."""

import zlib
from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from games.engines.chance import Outcome
from games.rooms.state.entries import Entry, Logged, Moved, Started, TookBack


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


def not_taken_back(played: Sequence[Logged]) -> list[Logged]:
    """The start of one game, from its entries, and then those of its moves that stand."""
    kept = [played[0]]
    for logged in played:
        if isinstance(logged.entry, Moved):
            kept.append(logged)
        elif isinstance(logged.entry, TookBack):
            del kept[logged.entry.seq + 1 :]
    return kept
