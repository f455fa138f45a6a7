"""One player's totals, win rate, records and rating, for each game."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from accounts.identity import Person
from accounts.models import Player
from games import listing
from games.engines.catalog import engine_for
from games.models import Rating, Record, SeatRecord
from games.records import elo, leaderboard

CHARTED_GAMES = 200


def stats_of(player: Player) -> dict[str, Any]:
    seats = SeatRecord.objects.filter(player__in=player.ids()).order_by("record")
    columns = ("record__game", "record__exclusion", "place", "forfeited", "score", "stats")
    rows = list(seats.values_list(*columns, "rating", named=True))
    ratings = {each.game: each for each in Rating.objects.filter(player=player)}
    keys = [game["key"] for game in listing.catalog()["games"]]
    return {
        "player": Person.of(player).public(),
        "games": {
            key: _tally(key, [row for row in rows if row.record__game == key], ratings.get(key))
            for key in keys
        },
    }


def _tally(game: str, rows: Sequence[Any], rating: Rating | None) -> dict[str, Any]:
    engine = engine_for(game)
    counted = [row for row in rows if not row.record__exclusion]
    practice = [row for row in rows if row.record__exclusion not in ("", Record.Exclusion.VOIDED)]
    figures = {"points": [row.score for row in counted]} | {
        stat: [row.stats.get(stat, 0) for row in counted] for stat in engine.stat_labels
    }
    wins = _wins(counted)
    chart = [round(row.rating) for row in counted if row.rating is not None]
    return {
        "title": engine.title,
        "played": len(counted),
        "wins": wins,
        "losses": len(counted) - wins,
        "win_rate": round(wins / len(counted), 4) if counted else None,
        "mean_place": round(fmean(row.place for row in counted), 2) if counted else None,
        "labels": {"points": "Points", **engine.stat_labels},
        "totals": {stat: sum(values) for stat, values in figures.items()},
        "records": {stat: max(values, default=None) for stat, values in figures.items()},
        "rating": rating and leaderboard.standing(rating),
        "chart": chart and [round(elo.START), *chart][-CHARTED_GAMES - 1 :],
        "practice": {"played": len(practice), "wins": _wins(practice)},
    }


def _wins(rows: Sequence[Any]) -> int:
    return sum(row.place == 1 and not row.forfeited for row in rows)
