"""Judging the ways to go out of a game, and to end one that will not be played out."""

from collections.abc import Container

from msgspec.structs import replace

from accounts.refusals import Refusal
from accounts.words import say
from games.rooms.rules import moves, outlook, seating
from games.rooms.rules.verdict import verdict_on
from games.rooms.state.entries import Entry, Finished, Left, Moved, Verdict
from games.rooms.state.replica import Replica
from games.rooms.state.setup.stakes import Stakes


def leave(replica: Replica, player: int, present: Container[int]) -> list[Entry]:
    """The last person to go takes their win with them, if a rating hangs on it."""
    claims = _may_claim(replica, player) and _owes_a_loss(replica)
    claim = claim_win(replica, player) if claims else []
    return [*claim, *seating.leave(replica.table, player, present)]


def miss_deadlines(replica: Replica, player: int, present: Container[int]) -> list[Entry]:
    """Two running, in a slow game, which is leaving."""
    made = leave(replica, player, present)
    return [replace(each, overdue=True) if isinstance(each, Left) else each for each in made]


def resign(replica: Replica, player: int, present: Container[int]) -> list[Entry]:
    _seat_in_game(replica, player)
    return leave(replica, player, present)


def claim_win(replica: Replica, player: int) -> list[Entry]:
    seat = _seat_in_game(replica, player)
    if not (replica.conduct and _may_claim(replica, player)):
        raise Refusal(
            "illegal",
            say("room.cant_claim", "You can claim the win only when everyone else has gone."),
        )
    claim = Moved(seat, {"type": "claim_win"}, [], "player", ending="claimed")
    return [claim, Finished(verdict_on(replica.conduct, None), claimed_by=seat)]


def abandon(replica: Replica) -> list[Entry]:
    """Ends a game that nobody will finish, if a rating hangs on it."""
    if not (replica.running and replica.conduct and _owes_a_loss(replica)):
        return []
    return [_last_move(replica), Finished(verdict_on(replica.conduct, None))]


def call_time(replica: Replica) -> list[Entry]:
    """Ends a game by its present scores, for whoever arranged it."""
    seats = len(replica.table.seats)
    stakes = Stakes.none("called", seats)
    nobody = Verdict(stakes.game, stakes.seats, ((None,) * seats,) * seats)
    return [_last_move(replica), Finished(nobody)]


def _last_move(replica: Replica) -> Moved:
    seat = moves.running_game(replica).awaited[0]
    return Moved(seat, {"type": "abandon"}, [], "timeout", ending="abandoned")


def _seat_in_game(replica: Replica, player: int) -> int:
    seat = moves.seat_to_play(replica, player)
    moves.running_game(replica)
    return seat


def _may_claim(replica: Replica, player: int) -> bool:
    seat = replica.conduct and outlook.claimant(replica.table, replica.conduct)
    return seat is not None and seat == replica.table.seat_of(player)


def _owes_a_loss(replica: Replica) -> bool:
    verdict = verdict_on(replica.conduct, None) if replica.conduct else None
    return verdict is not None and verdict.game is None
