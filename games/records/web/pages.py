"""The pages for profiles, leaderboards, match history and replays."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.identity import ids_of
from accounts.models import Player
from games.catalog import first_game
from games.models.records import PROVISIONAL_GAMES
from games.records.queries import history
from games.records.queries.leaderboard import leaderboard as ranked
from games.records.queries.stats import stats_of
from games.records.web.visits import chosen_game, reader, shown_player, shown_record

LATEST_GAMES = 5


@never_cache
def profile(request: HttpRequest, player_id: int | None = None) -> HttpResponse:
    viewer = reader(request)
    player = viewer if player_id is None else shown_player(player_id, viewer)
    if player is None:
        return render(request, "records/nobody.html")
    return render(request, "records/profile.html", _profile(request, player, viewer))


@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    reader(request)
    key = chosen_game(request, first_game())
    context = {
        "chosen": key,
        "board": ranked(key, request.GET.get("page", "")),
        "latest": history.history(history.listed_games(), key, size=LATEST_GAMES),
        "provisional_games": PROVISIONAL_GAMES,
    }
    return render(request, "records/leaderboard.html", context)


@never_cache
def games(request: HttpRequest) -> HttpResponse:
    reader(request)
    key = chosen_game(request)
    page = history.history(history.listed_games(), key, request.GET.get("page", ""))
    return render(request, "records/games.html", {"chosen": key, "history": page})


@never_cache
def replay(request: HttpRequest, game_id: str) -> HttpResponse:
    [summary] = history.describe([shown_record(game_id, reader(request))])
    return render(request, "records/replay.html", {"record": summary})


def _profile(request: HttpRequest, player: Player, viewer: Player | None) -> dict[str, Any]:
    stats = stats_of(player)
    for tally in stats["games"].values():
        tally["rows"] = [
            (tally["labels"][stat], total, total / tally["played"], tally["records"][stat])
            for stat, total in tally["totals"].items()
            if tally["played"]
        ]
    page = request.GET.get("page", "")
    return {
        "shown": player,
        "stats": stats,
        "mine": player == viewer,
        "history": history.players_history(player.ids(), ids_of(viewer), number=page),
    }
