"""Elo for a table: each player against each other."""

from collections.abc import Sequence
from typing import NamedTuple

from games.models.records import PROVISIONAL_GAMES

START = 1500.0
PROVISIONAL_K = 64
SETTLED_K = 32

Results = Sequence[Sequence[float | None]]
"""For each seat, its score against each: 1, ½ or 0, or None where the two are not compared."""


class Form(NamedTuple):
    rating: float = START
    games: int = 0
    wins: int = 0


class Change(NamedTuple):
    """As a seat's record stores it. The default is that of a seat that wasn't rated."""

    rating: float | None = None
    rating_change: float | None = None
    provisional: bool = False


def rate(
    forms: dict[int, Form], seats: Sequence[tuple[int, int]], results: Results | None = None
) -> list[Change]:
    """Bring `forms` up to date with one game, given as each rated seat's player and place.
    `results` is by place unless it is given."""
    results = results or [[_score(mine, theirs) for _, theirs in seats] for _, mine in seats]
    # Someone who held two seats, one as a guest, is rated on the worse.
    order = sorted(range(len(seats)), key=lambda at: (_demerit(results[at]), seats[at][1]))
    worst = {seats[at][0]: at for at in order}
    changes = [Change()] * len(seats)
    before = {player: forms.get(player, Form()) for player in worst}
    for player, at in worst.items():
        scores = {
            rival: score
            for rival, theirs in worst.items()
            if rival != player and (score := results[at][theirs]) is not None
        }
        if not scores:
            continue
        form = before[player]
        surprise = sum(
            score - _expected(form.rating, before[rival].rating) for rival, score in scores.items()
        )
        k = PROVISIONAL_K if form.games < PROVISIONAL_GAMES else SETTLED_K
        change = k * surprise / len(scores)
        won = seats[at][1] == 1 and all(scores.values())
        after = Form(form.rating + change, form.games + 1, form.wins + won)
        forms[player] = after
        changes[at] = Change(after.rating, change, after.games < PROVISIONAL_GAMES)
    return changes


def _demerit(scores: Sequence[float | None]) -> float:
    """Lowest for a seat that is compared with nobody, and so can't hide its owner's other."""
    known = [1 - score for score in scores if score is not None]
    return sum(known) if known else -1


def _score(place: int, theirs: int) -> float:
    return 0.5 if place == theirs else float(place < theirs)


def _expected(rating: float, theirs: float) -> float:
    return 1 / (1 + 10 ** ((theirs - rating) / 400))
