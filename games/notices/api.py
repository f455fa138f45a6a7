"""The JSON routes for a player's devices and a room's webhook. None gives an address back."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language

from accounts import identity, limits
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.web.addresses import request_address, site_url
from accounts.web.api import api, json_response, read_body
from accounts.words import say
from games.models import Room
from games.notices import outbox, recipients
from games.notices.delivery.push import public_key
from games.notices.news import News
from games.notices.recipients import Giver, Subscription
from games.notices.tables import attention, telling
from games.notices.tables.news import WebhookSet
from games.rooms.clock import site_clock
from games.rooms.store.rooms import find_room, seats_of


class Endpoint(msgspec.Struct):
    endpoint: str


class Webhook(msgspec.Struct):
    url: str


class Hiding(msgspec.Struct):
    hidden: bool


@api("GET", "POST", "DELETE")
def push(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return json_response({"key": public_key()})
    player = identity.require_player(request)
    if request.method == "DELETE":
        recipients.device_at(read_body(request, Endpoint).endpoint).filter(player=player).delete()
        return json_response({"on": False})
    subscription, login = read_body(request, Subscription), identity.login_of(request)
    if device := recipients.add_device(subscription, _giver(request, player), login):
        telling.remind_of_waiting_games(device, site_clock().now())
    return json_response({"on": True})


@api("GET", "POST", "DELETE")
def webhook(request: HttpRequest, code: str) -> HttpResponse:
    """Those at the table may know whether there is one, since it names them."""
    player = identity.require_player(request)
    room = find_room(code, request_address(request), player)
    if room.host_id not in player.ids():
        if request.method != "GET":
            why = say("webhook.host_only", "Only the host can change the room's webhook.")
            raise Refusal("forbidden", why)
        _require_seat(player, room)
    return serve_webhook(request, player, telling.subject_of(room.pk), WebhookSet(room.pk))


def serve_webhook(
    request: HttpRequest, player: Player, subject: str, greeting: News
) -> HttpResponse:
    """For any subject's route, once that has checked who is asking."""
    if request.method == "DELETE":
        recipients.channel_for(subject).delete()
    elif request.method == "POST":
        address = read_body(request, Webhook).url.strip()
        limits.CHANGES.spend(player.pk)
        limits.WEBHOOKS.spend(request_address(request))
        if channel := recipients.set_channel(subject, address, _giver(request, player)):
            outbox.add([channel.pk], greeting, "greeting", "", site_clock().now())
    fault = recipients.channel_for(subject).values_list("fault", flat=True).first()
    return json_response({"webhook": "off" if fault is None else fault or "on"})


@api("POST")
def sight(request: HttpRequest, code: str) -> HttpResponse:
    player = identity.require_player(request)
    room = find_room(code, request_address(request), player)
    _require_seat(player, room)
    hidden = read_body(request, Hiding).hidden
    limits.MESSAGES.spend(player.pk)
    attention.set_hidden(player, room.pk, hidden=hidden)
    if hidden:
        telling.note_leaving(player, room.pk, site_clock().now())
    return json_response({"hidden": hidden})


def _require_seat(player: Player, room: Room) -> None:
    if not seats_of(player).filter(room=room).exists():
        raise Refusal(
            "forbidden", say("notice.not_seated", "That is only for this room's players.")
        )


def _giver(request: HttpRequest, player: Player) -> Giver:
    return Giver(player, get_language(), site_url(request))
