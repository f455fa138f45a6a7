"""The routes by which players reach the moderators."""

from typing import Annotated

import msgspec
from django.http import HttpRequest, HttpResponse

from accounts import identity, limits
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.web import heavy
from accounts.web.addresses import request_address
from accounts.web.api import api, json_response, read_body
from accounts.words import say, say_count
from games.models import Report
from games.rooms.state.entries import Said
from games.rooms.store import log
from games.rooms.store.rooms import find_room

MAX_FEEDBACK = 2000
NAMELESS = -1


class Objection(msgspec.Struct):
    room: str
    n: int


class Feedback(msgspec.Struct):
    text: str
    page: Annotated[str, msgspec.Meta(max_length=200)] = ""


@api("POST")
def report_message(request: HttpRequest) -> HttpResponse:
    sender = sender_of(request)
    objection = read_body(request, Objection)
    room = find_room(objection.room, request_address(request), sender)
    with heavy.turn():
        entries = log.read(room.pk)
        table = log.table_of(entries)
    if not any(map(table.may_watch, sender.ids() if sender else [NAMELESS])):
        raise Refusal(
            "forbidden",
            say("report.not_in_room", "Only people in the room can report its messages."),
        )
    said = next((each.entry for each in entries if each.n == objection.n), None)
    if not isinstance(said, Said):
        raise no_such_message()
    return lodge(said.text, said.player, room=room, n=objection.n, sender=sender)


def no_such_message() -> Refusal:
    return Refusal("not_found", say("report.no_such_message", "There is no such message."))


def lodge(text: str, author: int, **same: object) -> HttpResponse:
    """`same` is where it was said and who objects, for each of which there is one report."""
    if not Report.objects.filter(**same).exists():
        report = Report(kind=Report.Kind.MESSAGE, text=_storable(text), author_id=author, **same)
        Report.objects.bulk_create([report], ignore_conflicts=True)
    return json_response({}, 201)


@api("POST")
def send_feedback(request: HttpRequest) -> HttpResponse:
    sender = sender_of(request)
    feedback = read_body(request, Feedback)
    if not (text := _storable(feedback.text).strip()):
        raise Refusal("malformed", say("empty_message", "Type a message first."))
    if len(text) > MAX_FEEDBACK:
        raise Refusal(
            "malformed",
            say_count(
                "report.too_long",
                "Feedback can be at most {count} character.",
                "Feedback can be at most {count} characters.",
                MAX_FEEDBACK,
            ),
        )
    # A transfer link's path is its secret.
    page = "" if feedback.page.startswith("/transfer/") else _storable(feedback.page)
    Report.objects.create(kind=Report.Kind.FEEDBACK, text=text, page=page, sender=sender)
    return json_response({}, 201)


def sender_of(request: HttpRequest) -> Player | None:
    """A banned player may still write, since this is how they appeal."""
    if sender := identity.visitor(request):
        limits.REPORTS.spend(sender.pk)
    limits.FEEDBACK.spend(request_address(request))
    return sender


def _storable(text: str) -> str:
    # Postgres can't store a NUL.
    return text.replace("\0", "")
