"""The JSON routes for finished games, stats, ratings and a player's own data."""

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect

from accounts import identity, limits
from accounts.identity import ids_of
from accounts.web import heavy
from accounts.web.api import api, json_response
from games.catalog import first_game
from games.records import privacy
from games.records.queries import history
from games.records.queries.leaderboard import leaderboard as ranked
from games.records.queries.stats import stats_of
from games.records.web import replays
from games.records.web.visits import chosen_game, reader, shown_player, shown_record


@api("GET")
def game(request: HttpRequest, game_id: str) -> HttpResponseBase:
    [summary] = history.describe([shown_record(game_id, reader(request))])
    return replays.answer(request, game_id, summary)


@api("GET")
def game_record(request: HttpRequest, game_id: str) -> HttpResponse:
    return json_response(history.describe([shown_record(game_id, reader(request))])[0])


@api("GET")
def my_stats(request: HttpRequest) -> HttpResponse:
    return json_response(stats_of(identity.known(reader(request))))


@api("GET")
def leaderboard(request: HttpRequest) -> HttpResponse:
    reader(request)
    key = chosen_game(request, first_game())
    return json_response(ranked(key, request.GET.get("page", "")))


@api("GET")
def games(request: HttpRequest, player_id: int | None = None) -> HttpResponse:
    viewer = reader(request)
    player = None if player_id is None else shown_player(player_id, viewer)
    key, page = chosen_game(request), request.GET.get("page", "")
    if player is None:
        return json_response(history.history(history.listed_games(), key, page))
    return json_response(history.players_history(player.ids(), ids_of(viewer), key, page))


@api("GET")
def download(request: HttpRequest) -> HttpResponse:
    player = reader(request)
    # A link can't send a header. One on a page that is out of date leads to the page as it is now.
    if identity.is_stale(request.GET.get("player"), player):
        return redirect("my-profile")
    player = identity.known(player)
    with heavy.turn():
        limits.DOWNLOADS.spend(player.pk)
        response = json_response(privacy.everything_about(player))
        response.content = msgspec.json.format(response.content)
    response["Content-Disposition"] = 'attachment; filename="railway-rivals-data.json"'
    return response


@api("POST")
def delete(request: HttpRequest) -> HttpResponse:
    privacy.delete(identity.known(identity.visitor(request)))
    identity.forget(request)
    return json_response({"player": None})
