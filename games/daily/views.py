"""The daily deal's route and page."""

from datetime import date, timedelta
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts import identity, limits
from accounts.refusals import Refusal
from accounts.web.addresses import site_url
from accounts.web.api import api, json_response, read_body, shaped
from accounts.words import say
from games.catalog import first_game
from games.daily import description, tries
from games.records.web.visits import chosen_game, reader

A_DAY = timedelta(days=1)


class Wanted(msgspec.Struct):
    game: str


@api("GET", "POST")
def daily(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return json_response(_described(request))
    player = identity.require_player(request)
    game = read_body(request, Wanted).game
    limits.ROOMS.spend(player.pk)
    own, is_new = tries.sit_down(player, game)
    if (code := own.room.code) is None:
        raise Refusal("illegal", say("daily.tried", "You have had your try at today's deal."))
    url = site_url(request) + reverse("room", args=[code])
    return json_response({"code": code, "url": url}, 201 if is_new else 200)


@never_cache
def page(request: HttpRequest) -> HttpResponse:
    described = _described(request)
    day_before = max(described["day"], date.min + A_DAY) - A_DAY
    return render(request, "daily.html", {"daily": described, "day_before": day_before})


def _described(request: HttpRequest) -> dict[str, Any]:
    viewer, today = reader(request), tries.today()
    game = chosen_game(request, first_game())
    day = min(shaped(request.GET.get("day") or today, date), today)
    return description.describe(game, day, viewer, site_url(request))
