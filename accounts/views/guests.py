"""Becoming a guest, and carrying one to another browser."""

from typing import Annotated

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts import identity, limits
from accounts.identity import Person
from accounts.models import Player, Token, TransferLink
from accounts.names import clean_name
from accounts.refusals import Refusal
from accounts.web.addresses import request_address, site_url
from accounts.web.api import api, json_response, read_body
from accounts.web.qr import qr_data_url
from accounts.words import say


class Naming(msgspec.Struct):
    name: str


class Transfer(msgspec.Struct):
    room: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z]{4,5}\Z")] | None = None


@api("POST", uses_cookies=False)
def create_token(request: HttpRequest) -> HttpResponse:
    guest = _new_guest(request)
    token = identity.issue(Token, guest)
    return json_response({"token": token, "player": Person.of(guest).public()}, 201)


def take_name(request: HttpRequest) -> Player:
    """Rename the caller, or make a nameless browser a guest."""
    if (player := identity.visitor(request)) is None:
        player = _new_guest(request)
        identity.become(request, player)
        return player
    identity.refuse_banned(player)
    name = clean_name(read_body(request, Naming).name)
    if name != player.name:
        limits.CHANGES.spend(player.pk)
        player.rename(name)
    return player


@api("POST")
def create_transfer(request: HttpRequest) -> HttpResponse:
    player = identity.require_player(request)
    if player.signed_in:
        raise Refusal(
            "forbidden",
            say("account.transfer_signed_in", "Sign in with Discord on your other device instead."),
        )
    room = read_body(request, Transfer).room
    limits.CHANGES.spend(player.pk)
    TransferLink.objects.filter(player=player).delete()
    path = reverse("transfer", args=[identity.issue(TransferLink, player)])
    url = site_url(request) + path + (f"?room={room}" if room else "")
    # In the answer itself, since a picture's address would put the secret in logs.
    return json_response({"url": url, "qr": qr_data_url(url)}, 201)


@never_cache
def transfer(request: HttpRequest, secret: str) -> HttpResponse:
    """Only a POST spends the link, since chat apps fetch every link that is pasted into them."""
    link = identity.open_transfer(secret)
    # Someone who has changed player since the page was drawn is asked again.
    shown = request.POST.get("player")
    if link and (request.method != "POST" or identity.is_stale(shown, identity.visitor(request))):
        return render(request, "accounts/transfer.html", {"guest": Person.of(link.player)})
    if link is None or not link.delete()[0]:
        return render(request, "accounts/transfer.html", {"guest": None}, status=410)
    identity.become(request, link.player)
    room = "".join(filter(str.isalpha, request.GET.get("room", "")))
    return redirect("room", room) if room else redirect("home")


@api("POST")
def sign_out(request: HttpRequest) -> HttpResponse:
    identity.forget(request)
    return json_response({"player": None})


def _new_guest(request: HttpRequest) -> Player:
    name = clean_name(read_body(request, Naming).name)
    limits.GUESTS.spend(request_address(request))
    return Player.objects.create(name=name)
