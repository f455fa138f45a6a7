"""One player's totals, win rate, records and rating, for each game."""

from collections.abc import Sequence
from functools import cache
from itertools import starmap
from operator import attrgetter
from statistics import fmean
from typing import Any

import msgspec
from django.db.models import IntegerField, TextField
from django.db.models.functions import Cast
from msgspec.structs import astuple

from accounts.identity import Person
from accounts.languages import translated
from accounts.models import Player
from accounts.words import translatable
from games.catalog import catalog
from games.engines.catalog import engine_for
from games.models import Rating, Record, SeatRecord
from games.records.keeping import elo
from games.records.queries import against_bots, history, leaderboard

CHARTED_GAMES = 200
# Plain strings, since thousands of rows are compared with them and an enum's are slow to get.
_WITH_BOTS, _VOIDED = Record.Exclusion.BOTS.value, Record.Exclusion.VOIDED.value
IN_NO_TALLY = (Record.Exclusion.VOIDED, Record.Exclusion.PRACTICE)


class _Seat(msgspec.Struct, gc=False):
    record: int
    game: str
    exclusion: str
    place: int
    forfeited: int
    score: int
    rating: float | None
    stats: str


def stats_of(player: Player) -> dict[str, Any]:
    ids = player.ids()
    own = SeatRecord.objects.filter(player__in=ids).order_by("record")
    about = map(history.of_its_record, ("game", "exclusion"))
    # As a number, since Django would make a bool of each in Python.
    forfeited = Cast("forfeited", IntegerField())
    # As text, since msgspec decodes thousands of them faster than Django does.
    stats = Cast("stats", TextField())
    columns = ("place", forfeited, "score", "rating")
    rows = list(starmap(_Seat, own.values_list("record", *about, *columns, stats)))
    held = Rating.objects.filter(player=player).select_related("player")
    ratings = {each.game: each for each in held}
    with_bots = [row for row in rows if row.exclusion == _WITH_BOTS]
    faced = against_bots.levels_faced([row.record for row in with_bots], ids)
    games = {}
    for game in catalog()["games"]:
        key = game["key"]
        games[key] = _tally(key, [row for row in rows if row.game == key], ratings.get(key))
        seats = _one_seat_each([row for row in with_bots if row.game == key])
        games[key]["bots"] = against_bots.by_level(seats, faced, game["levels"])
    return {"player": Person.of(player).public(), "games": games}


def _tally(game: str, rows: Sequence[_Seat], rating: Rating | None) -> dict[str, Any]:
    engine = engine_for(game)
    chart = [row.rating for row in rows if row.rating is not None and row.exclusion != _VOIDED]
    rows = _one_seat_each(rows)
    counted = [row for row in rows if not row.exclusion]
    practice = [row for row in rows if row.exclusion and row.exclusion not in IN_NO_TALLY]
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
    return list({row.record: row for row in sorted(rows, key=attrgetter("place"))}.values())


def _wins(rows: Sequence[_Seat]) -> int:
    return sum(row.place == 1 and not row.forfeited for row in rows)
