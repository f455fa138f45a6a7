"""One player's totals, win rate, records and rating, for each game."""

from collections.abc import Sequence
from functools import cache
from itertools import starmap
from statistics import fmean
from typing import Any

import msgspec
from django.db.models import TextField
from django.db.models.functions import Cast
from msgspec.structs import astuple

from accounts.identity import Person
from accounts.languages import translated
from accounts.models import Player
from accounts.words import translatable
from games import listing
from games.engines.catalog import engine_for
from games.models import Rating, Record, SeatRecord
from games.records import elo, history, leaderboard

CHARTED_GAMES = 200
IN_NO_TALLY = (Record.Exclusion.VOIDED, Record.Exclusion.PRACTICE)


class _Seat(msgspec.Struct, gc=False):
    record: int
    game: str
    exclusion: str
    place: int
    forfeited: bool
    score: int
    rating: float | None
    stats: str


def stats_of(player: Player) -> dict[str, Any]:
    seats = SeatRecord.objects.filter(player__in=player.ids()).order_by("record")
    about = map(history.of_its_record, ("game", "exclusion"))
    # As text, since msgspec decodes thousands of them faster than Django does.
    stats = Cast("stats", TextField())
    columns = ("place", "forfeited", "score", "rating")
    rows = list(starmap(_Seat, seats.values_list("record", *about, *columns, stats)))
    held = Rating.objects.filter(player=player).select_related("player")
    ratings = {each.game: each for each in held}
    keys = [game["key"] for game in listing.catalog()["games"]]
    return {
        "player": Person.of(player).public(),
        "games": {
            key: _tally(key, [row for row in rows if row.game == key], ratings.get(key))
            for key in keys
        },
    }


def _tally(game: str, rows: Sequence[_Seat], rating: Rating | None) -> dict[str, Any]:
    engine = engine_for(game)
    rated = (row for row in rows if row.exclusion != Record.Exclusion.VOIDED)
    chart = [row.rating for row in rated if row.rating is not None]
    rows = _one_seat_each(rows)
    counted = [row for row in rows if not row.exclusion]
    practice = [row for row in rows if row.exclusion not in ("", *IN_NO_TALLY)]
    figures = {"points": [row.score for row in counted], **_columns(counted, *engine.stat_labels)}
    wins = _wins(counted)
    labels = {"points": translatable("Points"), **engine.stat_labels}
    return {
        "title": translated(engine.title),
        "played": len(counted),
        "wins": wins,
        "losses": len(counted) - wins,
        "win_rate": round(wins / len(counted), 4) if counted else None,
        "mean_place": round(fmean(row.place for row in counted), 2) if counted else None,
        "labels": {stat: translated(label) for stat, label in labels.items()},
        "totals": {stat: sum(values) for stat, values in figures.items()},
        "records": {stat: max(values, default=None) for stat, values in figures.items()},
        "rating": rating and leaderboard.standing(rating),
        "chart": chart and list(map(round, [elo.START, *chart][-CHARTED_GAMES - 1 :])),
        "practice": {"played": len(practice), "wins": _wins(practice)},
    }


def _columns(rows: Sequence[_Seat], *stats: str) -> dict[str, Sequence[Any]]:
    """Each stat's figure in every game, or 0 in one from before it was kept."""
    games = _decoder(stats).decode(f"[{','.join(row.stats for row in rows)}]")
    columns = zip(*map(astuple, games), strict=True)
    return {stat: next(columns, ()) for stat in stats}


@cache
def _decoder(stats: tuple[str, ...]) -> msgspec.json.Decoder[Any]:
    """A busy player has thousands, and structs are quicker than dictionaries."""
    names = {f"stat{number}": stat for number, stat in enumerate(stats)}
    figures = msgspec.defstruct("Figures", [(name, Any, 0) for name in names], rename=names)
    return msgspec.json.Decoder(list[figures])  # type: ignore[valid-type]


def _one_seat_each(rows: Sequence[_Seat]) -> list[_Seat]:
    """Someone who held two seats in a game, one as a guest, played it once, in the worse."""
    return list({row.record: row for row in sorted(rows, key=lambda row: row.place)}.values())


def _wins(rows: Sequence[_Seat]) -> int:
    return sum(row.place == 1 and not row.forfeited for row in rows)
