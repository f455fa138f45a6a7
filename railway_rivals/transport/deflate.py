"""Compression on sockets, for histories and boards alone, which are long and shared."""

import zlib
from collections.abc import Sequence
from typing import Any

from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from cachetools import LRUCache

WORTH_BYTES = 1024
KEPT_BYTES = 6_000_000
HOLDING_BYTES = 400

# Each piece's deflated twin, and the size of the two.
_kept: LRUCache[bytes, tuple[bytes, int]] = LRUCache(KEPT_BYTES, lambda kept: kept[1])


def accept(offers: Sequence[Any]) -> PerMessageDeflateOfferAccept | None:
    """The client must forget each message, or its socket would hold 40 KB to inflate the next."""
    for offer in offers:
        if isinstance(offer, PerMessageDeflateOffer) and offer.request_max_window_bits in (0, 15):
            return PerMessageDeflateOfferAccept(offer, request_no_context_takeover=True)  # type: ignore[no-untyped-call]
    return None


def deflated(pieces: Sequence[bytes]) -> list[bytes]:
    """A message's payload. No piece refers to another, so each is compressed once for everyone,
    and the length of a rival's chat says nothing of the secrets beside it."""
    # Each ends on a byte's edge, and the message with the start of an empty block (RFC 7692).
    return [*map(_deflated, pieces), b"\x00"]


def _deflated(piece: bytes) -> bytes:
    if (kept := _kept.get(piece)) is None:
        compressor = zlib.compressobj(wbits=-zlib.MAX_WBITS)
        twin = compressor.compress(piece) + compressor.flush(zlib.Z_SYNC_FLUSH)
        kept = _kept[piece] = twin, len(piece) + len(twin) + HOLDING_BYTES
    return kept[0]
