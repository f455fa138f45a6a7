"""Whether a finished game counts in the stats, and who is placed where if it does."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import msgspec

from games.models import Game, Record
from games.rooms.state.entries import Seat
from games.rooms.state.playing.conduct import MOST_STAND_IN_TURNS
from games.rooms.state.playing.running_game import Move


def forfeits(seats: Sequence[Seat], moves: Sequence[Move]) -> list[bool]:
    """For each seat, whether its person left, or let a stand-in play for too long."""
    turns = _automatic_turns(moves)
    return [
        seat.player is not None and (seat.holder is None or turns[index] > MOST_STAND_IN_TURNS)
        for index, seat in enumerate(seats)
    ]


def exclusion_of(game: Game, forfeited: Sequence[bool]) -> str:
    called = game.verdict is not None and game.verdict["game"] == "called"
    seats = msgspec.convert(game.seats, list[Seat])
    return exclusion(seats, forfeited, practice=game.practice, called=called)


def exclusion(
    seats: Sequence[Seat],
    forfeited: Sequence[bool],
    *,
    practice: bool = False,
    called: bool = False,
) -> str:
    """Blank if the game counts."""
    if practice:
        return Record.Exclusion.PRACTICE
    if any(seat.bot for seat in seats):
        return Record.Exclusion.BOTS
    if any(seat.stand_in == "kicked" for seat in seats):
        return Record.Exclusion.KICKED
    # Someone whose connection failed in the last few turns has not gone, nor has one who is back.
    gone = sum(bool(seat.stand_in) and out for seat, out in zip(seats, forfeited, strict=True))
    return Record.Exclusion.DESERTED if called or len(seats) - gone < 2 else ""


def places(on_the_board: Sequence[int], forfeited: Sequence[bool]) -> list[int]:
    """Those who forfeited come last, and the rest close up."""
    seats = list(zip(on_the_board, forfeited, strict=True))
    stayed = [place for place, out in seats if not out]
    return [
        len(seats) if out else 1 + sum(other < place for other in stayed) for place, out in seats
    ]


def _automatic_turns(moves: Sequence[Move]) -> Counter[int]:
    """A turn is the seat's that both opens and closes it. An answer to a trade, a discard or a
    choice that everyone makes at once is no turn."""
    turns: Counter[int] = Counter()
    for _, grouped in groupby(moves, key=lambda move: move.turn):
        turn = list(grouped)
        seat = turn[0].seat
        if turn[-1].seat == seat:
            turns[seat] += any(m.seat == seat and m.by in ("bot", "watchdog") for m in turn)
    return turns
