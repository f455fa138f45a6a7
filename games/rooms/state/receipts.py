"""The commands that a room has carried out, so that one which is sent again is recognised."""

import struct

from accounts.refusals import Refusal
from accounts.words import say
from games.rooms.state.entries import Receipt

_HASH = struct.Struct("q")


class Receipts:
    """A live room keeps them all, so each is two hashes in one run of bytes: a seventh of what a
    dictionary of them takes, and thousands are searched in microseconds. A library's bounded cache
    would forget an old command and make it twice, and a Bloom filter would drop a new one."""

    def __init__(self) -> None:
        self._hashes = bytearray()

    def add(self, receipt: Receipt) -> None:
        self._hashes += _id(receipt) + _content(receipt)

    def is_repeat(self, receipt: Receipt) -> bool:
        """Raises a `Refusal` if its id was another command's."""
        if (at := self._hashes.find(_id(receipt))) < 0:
            return False
        if not self._hashes.startswith(_content(receipt), at + _HASH.size):
            raise Refusal(
                "malformed", say("socket.id_reused", "That id was used for another command.")
            )
        return True


def _id(receipt: Receipt) -> bytes:
    return _HASH.pack(hash((receipt.player, receipt.id)))


def _content(receipt: Receipt) -> bytes:
    return _HASH.pack(hash(receipt.digest))
