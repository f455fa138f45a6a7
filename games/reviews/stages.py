"""The two stages of a review's work, as a worker does them: from stored moves to what is stored."""

import math
import zlib
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from games.engines.catalog import engine_for
from games.engines.chance import Outcome
from games.reviews.coach import Coach, PlayedGame, PlayedMove
from games.reviews.findings import Graph, SeatReview

WHOLE = 10_000


class Job(msgspec.Struct, frozen=True):
    """In plain values, since the rooms' own would cost each worker the time to import Django."""

    game: str
    version: int
    board: str | None
    options: dict[str, Any]
    deal: Sequence[Outcome]
    moves: Sequence[PlayedMove]
    """With each action as it was stored."""
    cut_short: bool
    """The room made one more move, which ended it."""
    places: Sequence[int]
    levels: Sequence[str | None]
    graph: bytes | None
    """Packed, once the first stage has made it."""


def work_out(job: Job, coach: Coach, progress: Callable[[float], None]) -> bytes:
    """The graph or, given that, each seat's review."""
    played = _played(job)
    if job.graph is None:
        return _packed(_whole_graph(job, coach.graph(played)), Graph)
    graph = unpack_graph(job.graph)
    graph = replace(graph, chances=graph.chances[: len(played.moves) + 1])
    return _packed(coach.judge(played, graph, progress), list[SeatReview])


def unpack_graph(packed: bytes | memoryview) -> Graph:
    return msgspec.json.decode(zlib.decompress(packed), type=Graph)


def unpack_seats(packed: bytes | memoryview) -> list[SeatReview]:
    return msgspec.json.decode(zlib.decompress(packed), type=list[SeatReview])


def _packed(findings: object, shape: Any) -> bytes:
    text = msgspec.json.encode(findings)
    # What could never be read back, such as a NaN, fails now and not at every request.
    msgspec.json.decode(text, type=shape)
    return zlib.compress(text)


def _played(job: Job) -> PlayedGame:
    engine = engine_for(job.game).for_game(job.version, job.board)
    moves = [replace(move, action=engine.read_action(move.action)) for move in job.moves]
    options = engine.read_options(job.options)
    return PlayedGame(engine, options, job.deal, moves, job.places, job.levels)


def _whole_graph(job: Job, graph: Graph) -> Graph:
    """The last row is the result. The coach doesn't see a room end a game, whether by a move of its
    own or at the game's greatest length."""
    result = [float(place == 1) for place in job.places]
    if len(graph.chances) != len(job.moves) + 1:
        raise ValueError(f"{len(graph.chances)} rows of chances don't fit {len(job.moves)} moves.")
    rows = [*(graph.chances if job.cut_short else graph.chances[:-1]), result]
    return replace(graph, chances=[_rounded(row, len(job.places)) for row in rows])


def _rounded(chances: Sequence[float], seats: int) -> list[float]:
    """To four places, and still adding up to 1."""
    if len(chances) != seats or not all(math.isfinite(each) and each >= 0 for each in chances):
        raise ValueError(f"These are not the chances of {seats} seats: {chances}")
    shares = [round(WHOLE * float(each / sum(chances))) for each in chances]
    shares[shares.index(max(shares))] += WHOLE - sum(shares)
    return [share / WHOLE for share in shares]
