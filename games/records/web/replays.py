"""A replay's answer, which is a game's frames and then its record.

The frames come to megabytes and never change, so they are compressed once and kept. The record is
short, and follows names, voids and the reader's language, so it is added for each request.
"""

import hashlib
import struct
import threading
import zlib
from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from cachetools import LRUCache, cached
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import get_conditional_response, patch_vary_headers
from msgspec import to_builtins
from msgspec.json import encode
from msgspec.structs import asdict

from accounts.web import heavy
from games.models import Game
from games.rooms.state.finished.replay_reader import ReplayReader, in_pieces, inflated

# Raise it when `_texts` changes, or browsers will keep the frames that they have.
EDITION = 1
KEPT_BYTES = 16 * 1024 * 1024
GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
# Deflate with no header of its own, so that more blocks can follow it.
BARE = -zlib.MAX_WBITS


class Frames(NamedTuple):
    """The answer's JSON, up to the comma before the record's first field."""

    deflated: bytes
    checksum: int
    length: int


def answer(request: HttpRequest, game_id: str, record: dict[str, Any]) -> HttpResponseBase:
    rest = encode(record).removeprefix(b"{")
    tag = f'W/"{EDITION}-{hashlib.sha256(rest).hexdigest()[:32]}"'
    response = get_conditional_response(request, tag) or _whole(request, _frames(game_id), rest)
    response["ETag"] = tag
    response["Cache-Control"] = "private, no-cache"
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


def _whole(request: HttpRequest, frames: Frames, rest: bytes) -> HttpResponseBase:
    length = frames.length + len(rest)
    headers = {"Content-Type": "application/json", "Content-Length": str(length)}
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        trailer = struct.pack("<II", zlib.crc32(rest, frames.checksum), length)
        parts = GZIP_HEADER, frames.deflated, zlib.compress(rest, wbits=BARE) + trailer
        headers |= {"Content-Encoding": "gzip", "Content-Length": str(sum(map(len, parts)))}
        pieces = chain.from_iterable(map(in_pieces, parts))
    else:
        pieces = chain(inflated(frames.deflated, BARE), [rest])
    if isinstance(request, ASGIRequest):
        return StreamingHttpResponse(_as_they_are_read(pieces), headers=headers)
    return HttpResponse(pieces, headers=headers)


async def _as_they_are_read(pieces: Iterable[bytes]) -> AsyncIterator[bytes]:
    # Django would make a list of a plain iterator first.
    for piece in pieces:
        yield piece


_kept: LRUCache[str, Frames] = LRUCache(KEPT_BYTES, lambda frames: len(frames.deflated))
_keeping = threading.Condition()


def _frames(game_id: str) -> Frames:
    with _keeping:
        if frames := _kept.get(game_id):
            return frames
    heavy.release_database()
    return _encoded(game_id)


# A crowd that wants one replay waits for one encoding, which takes one turn.
@cached(_kept, key=str, condition=_keeping)
@heavy.turn()
def _encoded(game_id: str) -> Frames:
    compressor = zlib.compressobj(wbits=BARE)
    deflated, checksum, length = bytearray(), 0, 0
    for text in _texts(Game.objects.defer("moves").get(pk=game_id)):
        deflated += compressor.compress(text)
        checksum, length = zlib.crc32(text, checksum), length + len(text)
    return Frames(bytes(deflated + compressor.flush(zlib.Z_SYNC_FLUSH)), checksum, length)


def _texts(game: Game) -> Iterator[bytes]:
    replay = ReplayReader(game.replay)
    first = {"options": game.options, "started_at": game.started_at}
    first |= {"board": replay.board, "start": replay.start}
    yield encode(first).removesuffix(b"}") + b',"moves":['
    for count, frame in enumerate(replay.moves()):
        fields = asdict(frame)
        yield b"," * bool(count) + encode(to_builtins(fields.pop("move")) | fields)
    yield b'],"result":%b,' % encode(replay.result())
