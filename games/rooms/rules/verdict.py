"""Who is rated as beating whom, once a game has ended."""

from collections.abc import Sequence

from games.rooms.state.entries import Verdict
from games.rooms.state.playing.conduct import Conduct
from games.rooms.state.setup.stakes import Unrated


def verdict_on(
    conduct: Conduct, places: Sequence[int] | None, *, stalemate: bool = False
) -> Verdict | None:
    """`places` are the board's, or None if the game was not played out. Then, as in a stalemate,
    only the losses that were already earned are rated."""
    if (stakes := conduct.stakes) is None:
        return None
    seats = range(len(conduct.parts))
    board = None if stalemate else places
    rated = [conduct.is_rated(seat) and (conduct.is_binding or bool(board)) for seat in seats]
    results = tuple(
        tuple(
            _result(conduct, board, seat, rival) if rated[seat] and rated[rival] else None
            for rival in seats
        )
        for seat in seats
    )
    scored = [any(result is not None for result in row) for row in results]
    why = stakes.game or (None if any(scored) else _why_nobody(conduct, stalemate=stalemate))
    reasons = tuple(
        None if scored[seat] else stakes.seats[seat] or _why_not(conduct, seat) or why or "no_rival"
        for seat in seats
    )
    return Verdict(why, reasons, results)


def _result(conduct: Conduct, places: Sequence[int] | None, seat: int, rival: int) -> float | None:
    mine, theirs = conduct.parts[seat], conduct.parts[rival]
    if seat == rival or mine.spared:
        return None
    if theirs.spared:
        return 0 if mine.lost or rival in mine.loses_to else None
    if mine.lost or theirs.lost:
        return 0.5 if mine.lost == theirs.lost else float(theirs.lost)
    if places is None:
        return None
    return 0.5 if places[seat] == places[rival] else float(places[seat] < places[rival])


def _why_nobody(conduct: Conduct, *, stalemate: bool) -> Unrated:
    if stalemate:
        return "stalemate"
    early = not conduct.is_binding or any(p.moved and p.went_early for p in conduct.parts)
    return "given_up" if early else "no_rival"


def _why_not(conduct: Conduct, seat: int) -> Unrated | None:
    part = conduct.parts[seat]
    if not part.moved:
        return "no_move"
    if part.went_early:
        return "left_early"
    return "kicked" if part.spared else None
