"""The site's pages. None holds anything of a game in progress: that comes over the socket."""

import re
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path
from django.views.decorators.cache import never_cache

from accounts import identity
from accounts.identity import Person
from accounts.languages import translated
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.web.addresses import request_address, site_url
from accounts.web.middleware import refusal_page
from accounts.web.qr import qr_svg
from accounts.words import say
from games import listing
from games.api import room_by_code
from games.catalog import board_option, catalog
from games.engines.catalog import engine_for
from games.engines.contract import Malformed
from games.rooms.clock import site_clock
from games.rooms.state.setup.options import DAY
from games.rooms.store.house_rules import options_and_board
from games.rooms.store.rooms import find_room, seats_of

LONGEST_LINK = 200


def _visitor(request: HttpRequest) -> Player | None:
    # A page must still be drawn for a request with a bad token.
    with suppress(Refusal):
        return identity.visitor(request)
    return None


def site_context(request: HttpRequest) -> dict[str, Any]:
    player = _visitor(request)
    return {
        "player": player and Person.of(player).public(),
        "signing_in": {"on": settings.DISCORD_SIGN_IN, "done": bool(player and player.signed_in)},
        "site_url": site_url(request),
        "catalog": catalog(),
    }


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    games = [_card(game) for game in catalog()["games"]]
    mine = _games_going(request)
    inbox = {
        "my_games": mine,
        "waiting": sum(room["your_turn"] for room in mine),
        "plays_by_the_day": any(room["options"]["turn_timer"] >= DAY for room in mine),
    }
    return render(request, "home/home.html", {"games": games, **inbox})


def _card(game: dict[str, Any]) -> dict[str, Any]:
    return game | {
        "card": [f"{game['key']}/card.html", "any_game/card.html"],
        "boards": board_option(game),
        "bot_counts": range(max(game["min_seats"] - 1, 1), game["max_seats"]),
        "levels": [level for level in game["levels"] if level != "random"] or game["levels"],
    }


def _faces(room: dict[str, Any]) -> list[dict[str, Any]]:
    seats = zip(room["players"], room["avatars"], strict=True)
    return [{"name": name, "avatar": avatar} for name, avatar in seats]


def _games_going(request: HttpRequest) -> list[dict[str, Any]]:
    if (player := _visitor(request)) is None:
        return []
    now = site_clock().now()
    return [
        room | {"faces": _faces(room), "seconds_left": (room["deadline"] or now) - now}
        for room in listing.my_rooms(player, site_url(request))
        if room["status"] != "finished"
    ]


@never_cache
def room(request: HttpRequest, code: str) -> HttpResponse:
    found = room_by_code(request, code)
    if code != found["code"]:
        return redirect("room", found["code"])
    return render(
        request, "room.html", {"room": found, "other_games": _plays_beside(request, code)}
    )


def _plays_beside(request: HttpRequest, code: str) -> bool:
    if (player := _visitor(request)) is None:
        return False
    return seats_of(player).filter(room__status="playing").exclude(room__code=code).exists()


def room_qr_code(request: HttpRequest, code: str) -> HttpResponse:
    return HttpResponse(qr_svg(room_by_code(request, code)["url"]), content_type="image/svg+xml")


def how_to_play(request: HttpRequest, game: str) -> HttpResponse:
    for offered in catalog()["games"]:
        if offered["key"] == game:
            templates = [f"how_to_play/{game}.html", "any_game/how_to_play.html"]
            rules = _house_rules(request, game)
            title = translated(getattr(rules["board"], "title", ""))
            return render(request, templates, {"game": offered, "board_title": title, **rules})
    raise Http404


def _house_rules(request: HttpRequest, game: str) -> dict[str, Any]:
    """Those of the room that `?room=` names, or else the defaults."""
    if code := request.GET.get("room"):
        with suppress(Refusal, Malformed):
            room = find_room(code, request_address(request), _visitor(request))
            if room.game == game:
                options, board = options_and_board(room)
                return {"table": room.code, "options": options, "board": board}
    engine = engine_for(game)
    options = engine.options_type()
    return {"no_table": bool(code), "options": options, "board": engine.board_for(options)}


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Chat apps take the punctuation that follows a link for part of it.
    link = re.fullmatch(r"(.*[\w-])/?([^\w-]*)", request.path[:LONGEST_LINK])
    if link and link[2] and request.method == "GET":
        for path in filter(is_valid_path, (link[1], f"{link[1]}/")):
            return redirect(escape_uri_path(path))
    return refusal_page(
        request,
        Refusal("not_found", say("request.no_such_address", "There is nothing at this address.")),
    )
