"""Elo for a table: each player against each other, by place."""

from collections.abc import Sequence
from typing import NamedTuple

from games.models.records import PROVISIONAL_GAMES

START = 1500.0
PROVISIONAL_K = 64
SETTLED_K = 32


class Form(NamedTuple):
    rating: float = START
    games: int = 0
    wins: int = 0


class Change(NamedTuple):
    """As a seat's record stores it. The default is that of a seat that wasn't rated."""

    rating: float | None = None
    rating_change: float | None = None
    provisional: bool = False


def rate(forms: dict[int, Form], seats: Sequence[tuple[int, int]]) -> list[Change]:
    """Bring `forms` up to date with one game, given as each rated seat's player and place."""
    # Someone who held two seats, one as a guest, is rated on the worse.
    worst = {seats[at][0]: at for at in sorted(range(len(seats)), key=lambda at: seats[at][1])}
    changes = [Change()] * len(seats)
    if len(worst) < 2:
        return changes
    before = {player: forms.get(player, Form()) for player in worst}
    for player, at in worst.items():
        form, place = before[player], seats[at][1]
        surprise = sum(
            _score(place, seats[theirs][1]) - _expected(form.rating, before[rival].rating)
            for rival, theirs in worst.items()
            if rival != player
        )
        k = PROVISIONAL_K if form.games < PROVISIONAL_GAMES else SETTLED_K
        change = k * surprise / (len(worst) - 1)
        after = Form(form.rating + change, form.games + 1, form.wins + (place == 1))
        forms[player] = after
        changes[at] = Change(after.rating, change, after.games < PROVISIONAL_GAMES)
    return changes


def _score(place: int, theirs: int) -> float:
    return 0.5 if place == theirs else float(place < theirs)


def _expected(rating: float, theirs: float) -> float:
    return 1 / (1 + 10 ** ((theirs - rating) / 400))
