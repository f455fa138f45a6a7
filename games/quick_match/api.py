"""The queue's routes."""

from collections import Counter
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse

from accounts import identity, limits
from accounts.identity import Person
from accounts.web.addresses import request_address
from accounts.web.api import api, json_response, read_body
from accounts.words import say
from games.models import QueuePlace
from games.quick_match import queue
from games.rooms.clock import site_clock
from games.rooms.rules.guests import refuse_guests

OFFER_BOTS_SECONDS = 60


class Wanted(msgspec.Struct):
    game: str


@api("GET", "POST", "DELETE")
def place(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        visitor = identity.visitor(request)
        limits.spend_visit(limits.QUEUE_VISITS, visitor, request_address(request))
        return json_response(_described(queue.ask(visitor) if visitor else None))
    player = identity.require_player(request)
    limits.QUEUE_VISITS.spend(player.pk)
    if request.method == "DELETE":
        return json_response(_described(queue.leave(player)))
    game = read_body(request, Wanted).game
    why = say("queue.sign_in", "Sign in with Discord to play with strangers.")
    refuse_guests("public", [Person.of(player)], why)
    limits.JOINS.spend(player.pk)
    return json_response(_described(queue.join(player, game)))


@api("POST")
def away(request: HttpRequest) -> HttpResponse:
    player = identity.require_player(request)
    limits.QUEUE_VISITS.spend(player.pk)
    queue.step_away(player)
    return json_response({})


def _described(place: QueuePlace | None) -> dict[str, Any]:
    counts = Counter(queue.present().values_list("game", flat=True))
    room = place.room.code if place and place.room else None
    waited = site_clock().now() - place.since if place and not room else None
    return {
        "waiting": counts[place.game] if place else counts.total(),
        "room": room,
        "game": place.game if place else None,
        "waited": waited,
        "offer_bots": waited is not None and waited >= OFFER_BOTS_SECONDS,
        "games": counts,
    }
