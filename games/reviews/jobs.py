"""What a worker is told of a finished game."""

from typing import Any

from games.models import Game
from games.reviews.coach import PlayedMove
from games.reviews.stages import Job
from games.rooms.state.entries import Moved
from games.rooms.store.positions import entries_of


def job_for(game: Game, graph: bytes | memoryview | None) -> Job:
    """Raises `MovesLost`."""
    started, moves = entries_of(game)
    levels = [seat.bot for seat in started.seats]

    def as_played(moved: Moved) -> PlayedMove:
        action: Any = moved.action
        owner = "bot" if levels[moved.seat] else "player"
        chosen = moved.by == owner and not moved.standing
        return PlayedMove(moved.seat, action, moved.chance, chosen=chosen)

    return Job(
        game=started.game,
        version=started.version,
        board=started.board,
        options=started.options,
        deal=started.chance,
        moves=[as_played(moved) for moved in moves if not moved.ending],
        cut_short=any(moved.ending for moved in moves),
        places=[standing["place"] for standing in game.result],
        levels=levels,
        graph=bytes(graph) if graph else None,
    )
