"""A player's record and best score against each level of bot."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Protocol

from django.db.models import Q
from django.db.models.expressions import RawSQL

from games.models import SeatRecord


class OwnSeat(Protocol):
    record: int
    place: int
    forfeited: int
    score: int


def levels_faced(records: Sequence[int], player: Collection[int]) -> dict[int, set[str]]:
    """By record. A game that another person left is left out, since whoever stayed could claim
    first place whatever the bots had scored."""
    faced, deserted = defaultdict(set), set()
    # Django takes longer to prepare hundreds of parameters than the database takes to answer.
    listed = RawSQL(",".join(f"{record:d}" for record in records), ())
    seats = SeatRecord.objects.filter(Q(forfeited=True) | ~Q(bot=""), record__in=listed)
    for record, level, person in seats.values_list("record", "bot", "player") if records else ():
        if level:
            faced[record].add(level)
        elif person not in player:
            deserted.add(record)
    return {record: levels for record, levels in faced.items() if record not in deserted}


def by_level(
    seats: Iterable[OwnSeat], faced: Mapping[int, Collection[str]], offered: Sequence[str]
) -> list[dict[str, Any]]:
    """Weakest first, and then any level that is no longer offered. A game counts against every
    level that sat in it."""
    against: dict[str, list[OwnSeat]] = {level: [] for level in offered}
    for seat in seats:
        for level in faced.get(seat.record, ()):
            against.setdefault(level, []).append(seat)
    return [_line(level, games) for level, games in against.items() if games]


def _line(level: str, seats: Sequence[OwnSeat]) -> dict[str, Any]:
    # Much of a forfeited seat's score is its stand-in's.
    finished = [seat for seat in seats if not seat.forfeited]
    wins = sum(seat.place == 1 for seat in finished)
    return {
        "level": level,
        "played": len(seats),
        "wins": wins,
        "losses": len(seats) - wins,
        "best_score": max((seat.score for seat in finished), default=None),
    }
