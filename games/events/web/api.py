"""The JSON routes for events."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import msgspec
from django.http import HttpRequest, HttpResponse

from accounts import identity, limits
from accounts.models import Player
from accounts.web.addresses import request_address, site_url
from accounts.web.api import View, api, json_response, read_body, shaped
from games.events import notices
from games.events.running import chat, entrants, finding, planning, rounds, upkeep
from games.events.running.changes import require_runner, require_unfinished, role_of
from games.events.running.planning import Plan
from games.events.web import description
from games.models import Event
from games.notices.api import serve_webhook
from games.records.web import reports
from games.rooms.clock import site_clock

ATTENDED_EVERY_SECONDS = 30

Id = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class Someone(msgspec.Struct):
    player: Id


class Deputy(msgspec.Struct):
    player: Id | None


class Next(msgspec.Struct):
    round: int | None = None


class Table(msgspec.Struct):
    table: Annotated[str, msgspec.Meta(pattern="^[A-Za-z]{1,5}$")]


class Words(msgspec.Struct):
    text: str
    id: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{0,64}$")] = ""


class Objection(msgspec.Struct):
    n: Id


def visit(request: HttpRequest, code: str) -> tuple[Event, Player | None]:
    viewer, address = identity.visitor(request), request_address(request)
    limits.spend_visit(limits.EVENT_VISITS, viewer, address)
    event = upkeep.up_to_date(finding.find_event(code, address, viewer))
    now = site_clock().now()
    if now > event.attended_at + ATTENDED_EVERY_SECONDS and role_of(event, viewer):
        Event.objects.filter(pk=event.pk).update(attended_at=now)
        event.attended_at = now
    return event, viewer


def step(deed: Callable[[HttpRequest, Event, Player], None]) -> View:
    """A route that changes an event, and answers with it as it then is."""

    @api("POST")
    @wraps(deed)
    def view(request: HttpRequest, code: str) -> HttpResponse:
        player = identity.require_player(request)
        event, _ = visit(request, code)
        deed(request, event, player)
        event.refresh_from_db()
        return json_response(description.describe(event, player, site_url(request)))

    return view


@api("GET", "POST")
def events(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        visitor, site = identity.visitor(request), site_url(request)
        limits.spend_visit(limits.EVENT_VISITS, visitor, request_address(request))
        own = finding.events_of(visitor) if visitor else []
        listed = [description.summary(each, site) | {"state": state} for each, state in own]
        return json_response({"events": listed})
    player = identity.require_player(request)
    plan = read_body(request, Plan)
    limits.EVENTS.spend(player.pk)
    opened = planning.open_event(player, plan)
    return json_response(description.summary(opened, site_url(request)), 201)


@api("GET")
def event(request: HttpRequest, code: str) -> HttpResponse:
    return json_response(description.describe(*visit(request, code), site_url(request)))


@api("GET")
def pulse(request: HttpRequest, code: str) -> HttpResponse:
    return json_response(description.pulse(*visit(request, code)))


@step
def join(request: HttpRequest, event: Event, player: Player) -> None:
    limits.JOINS.spend(player.pk)
    entrants.join(event.pk, player)


@step
def leave(request: HttpRequest, event: Event, player: Player) -> None:
    limits.JOINS.spend(player.pk)
    entrants.leave(event.pk, player)


@step
def plan(request: HttpRequest, event: Event, player: Player) -> None:
    changes = read_body(request, dict[str, Any])
    planning.replan(event.pk, player, shaped(planning.plan_of(event) | changes, Plan))


@step
def next_round(request: HttpRequest, event: Event, player: Player) -> None:
    rounds.start_next(event.pk, player, read_body(request, Next).round)


@step
def end_table(request: HttpRequest, event: Event, player: Player) -> None:
    rounds.end_table(event.pk, player, read_body(request, Table).table)


@step
def finish(request: HttpRequest, event: Event, player: Player) -> None:
    rounds.finish_early(event.pk, player)


@step
def deputy(request: HttpRequest, event: Event, player: Player) -> None:
    entrants.name_deputy(event.pk, player, read_body(request, Deputy).player)


@step
def remove(request: HttpRequest, event: Event, player: Player) -> None:
    entrants.send_away(event.pk, player, read_body(request, Someone).player)


@step
def say(request: HttpRequest, event: Event, player: Player) -> None:
    words = read_body(request, Words)
    chat.post(event, player, words.text, words.id)


@api("POST")
def report(request: HttpRequest, code: str) -> HttpResponse:
    """Anyone who has the code can read the chat, and so may report it."""
    sender = reports.sender_of(request)
    event, _ = visit(request, code)
    if (said := event.chat.filter(pk=read_body(request, Objection).n).first()) is None:
        raise reports.no_such_message()
    page = notices.subject_of(event)
    return reports.lodge(said.text, said.player_id, page=page, n=said.pk, sender=sender)


@api("GET", "POST", "DELETE")
def webhook(request: HttpRequest, code: str) -> HttpResponse:
    player = identity.require_player(request)
    event, _ = visit(request, code)
    if request.method != "GET":
        require_runner(event, player)
        require_unfinished(event)
    greeting = notices.EventWebhookSet(event.pk)
    return serve_webhook(request, player, notices.subject_of(event), greeting)


@api("POST")
def again(request: HttpRequest, code: str) -> HttpResponse:
    player = identity.require_player(request)
    event, _ = visit(request, code)
    limits.EVENTS.spend(player.pk)
    opened = planning.run_again(event.pk, player)
    return json_response(description.summary(opened, site_url(request)), 201)
