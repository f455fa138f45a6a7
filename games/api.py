"""The JSON routes for finding and opening rooms."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from accounts import identity, limits
from accounts.identity import Person
from accounts.models import Player
from accounts.views.guests import take_name
from accounts.web import heavy
from accounts.web.addresses import request_address, site_url
from accounts.web.api import api, json_response, read_body, shaped
from accounts.words import say
from games import listing
from games.catalog import catalog as offered
from games.engines.chance import RandomChance
from games.models import Room
from games.records.web.visits import shown_record
from games.rooms.bots import site_bots
from games.rooms.rules.guests import refuse_guests
from games.rooms.store.practice import Origin, open_practice
from games.rooms.store.rooms import NewRoom, find_room, open_room


@api("GET")
def catalog(request: HttpRequest) -> HttpResponse:
    return json_response(offered())


@api("GET", "POST")
def me(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return json_response({"player": Person.of(take_name(request)).public()})
    if (player := identity.visitor(request)) is None:
        return json_response({"player": None, "rooms": []})
    mine = listing.my_rooms(player, site_url(request))
    return json_response({"player": Person.of(player).public(), "rooms": mine})


@api("GET", "POST")
def rooms(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        limits.spend_visit(limits.LISTINGS, identity.visitor(request), request_address(request))
        listed = listing.describe_rooms(listing.listed_rooms(), site_url(request))
        return json_response({"rooms": listed})
    player = identity.require_player(request)
    body = read_body(request, dict[str, Any])
    opened = (_open_practice if "from" in body else _open)(request, player, body)
    return json_response(_described(request, opened), 201)


def _open(request: HttpRequest, player: Player, body: dict[str, Any]) -> Room:
    wanted = shaped(body, NewRoom)
    refuse_guests(
        wanted.visibility,
        [Person.of(player)],
        say("room.sign_in_to_open", "Sign in with Discord to open a public room."),
    )
    limits.ROOMS.spend(player.pk)
    return open_room(player.pk, wanted, site_bots(), RandomChance(), request_address(request))


def _open_practice(request: HttpRequest, player: Player, body: dict[str, Any]) -> Room:
    origin = shaped(body["from"], Origin)
    limits.ROOMS.spend(player.pk)
    source, address = shown_record(origin.game, player).source, request_address(request)
    with heavy.turn():
        return open_practice(player.pk, source, origin, site_bots(), RandomChance(), address)


@api("GET")
def room(request: HttpRequest, code: str) -> HttpResponse:
    return json_response(room_by_code(request, code))


def room_by_code(request: HttpRequest, code: str) -> dict[str, Any]:
    return _described(request, find_room(code, request_address(request), identity.visitor(request)))


def _described(request: HttpRequest, room: Room) -> dict[str, Any]:
    return listing.describe_rooms(Room.objects.filter(pk=room.pk), site_url(request))[0]
