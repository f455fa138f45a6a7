"""Each route's status and the fields of its answer, when asked about a release's database."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any

import django
from django.core.management import call_command
from django.db import transaction
from django.test import Client, override_settings
from django.urls import URLPattern, URLResolver, get_resolver

from games.rooms.clock import Clock, site_clock

# Middleware answers the first two, and the admin's inner pages are Django's affair.
UNLISTED = ("/health", "/metrics", "/admin/")
BODIES = {
    "/api/guests": {"name": "Zoe"},
    "/api/me": {"name": "Zoe"},
    "/api/rooms": {
        "game": "island",
        "visibility": "public",
        "options": {"turn_timer": 30, "spectators": True},
        "bots": ["beginner"],
        "start": True,
        "watch": False,
    },
    "/api/events": {"game": "island", "rounds": 2, "options": {}, "duplicate": True},
    "/api/events/{code}/chat": {"text": "Hello."},
    "/api/daily": {"game": "railway"},
    "/api/queue": {"game": "railway"},
    "/api/feedback": {"text": "Thank you.", "page": "/"},
    "/api/client-errors": {"message": "A test.", "source": "site.js"},
}
OWN = ("/admin/", "/words/")
"""Only the site's own pages ask for what is under these."""
NOT_FOUND, NOT_ALLOWED = 404, 405
EVENT_ROUTES = ("/e/", "/api/events/")


class Then(Clock):
    """Stands at the database's last move, so that no answer depends on the day it is asked."""

    def __init__(self) -> None:
        from games.models import LogEntry

        self._moment = LogEntry.objects.latest("at").at

    def now(self) -> float:
        return self._moment


def names() -> list[str]:
    _site()
    patterns = (path for path in _paths(get_resolver().url_patterns) if not path.startswith(OWN))
    paths = sorted({*UNLISTED, *(re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", path) for path in patterns)})
    asked = [f"GET {path}" for path in paths] + [f"POST {p}" for p in paths if "/api/" in p]
    return [name for name in asked if _ask(name).status_code != NOT_ALLOWED]


def describe(name: str) -> dict[str, Any] | None:
    answer = _ask(name)
    if answer.status_code == NOT_FOUND and answer.wsgi_request.resolver_match is None:
        return None
    described = {"status": answer.status_code, "type": answer["Content-Type"].partition(";")[0]}
    if described["type"] == "application/json":
        described["fields"] = _fields([answer.json()])
    return described


def _paths(patterns: list[URLPattern | URLResolver], prefix: str = "/") -> Iterator[str]:
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from _paths(each.url_patterns, f"{prefix}{each.pattern}")
        else:
            yield f"{prefix}{each.pattern}"


@cache
def _site() -> tuple[str, dict[str, object]]:
    """The first player's token, and something to put in each route's blanks."""
    django.setup()
    import_module("railway_rivals.client_errors").logger.disabled = True
    call_command("migrate", verbosity=0)
    from accounts import identity
    from accounts.models import Player, Token
    from games.models import Game, Room

    override_settings(ROOM_CLOCK=f"{__name__}.Then").enable()
    site_clock.cache_clear()
    player = Player.objects.earliest("pk")
    return identity.issue(Token, player), {
        "code": Room.objects.filter(status="playing").earliest("pk").code,
        "event": _event_in_play(),
        "game": "railway",
        "game_id": Game.objects.earliest("finished_at").pk,
        "player_id": player.pk,
        "secret": "expired",
    }


def _event_in_play() -> str | None:
    from games import models

    # The first release, which this also describes, has no events.
    if not hasattr(models, "Event"):
        return None
    return models.Event.objects.filter(status="playing").values_list("code", flat=True).first()


@cache
def _ask(name: str) -> Any:
    token, blanks = _site()
    method, path = name.split()
    client = Client(headers={"Authorization": f"Bearer {token}", "Host": "localhost"})
    code = blanks["event" if path.startswith(EVENT_ROUTES) else "code"]
    address = path.format_map(blanks | {"code": code})
    with override_settings(METRICS_TOKEN=token), transaction.atomic():
        if method == "GET":
            answer = client.get(address, follow=True)
        else:
            answer = client.post(address, BODIES.get(path, {}), content_type="application/json")
        transaction.set_rollback(True)
    return answer


def _fields(samples: list[Any]) -> dict[str, Any]:
    """The JSON types among the samples, and the same for each field or item inside them."""
    kinds = {"number" if type(each) in (int, float) else type(each).__name__ for each in samples}
    described: dict[str, Any] = {"types": sorted(kinds - {"NoneType"})}
    objects = [each for each in samples if isinstance(each, dict)]
    for key in dict.fromkeys(key for each in objects for key in each):
        described[f".{key}"] = _fields([each[key] for each in objects if key in each])
    if items := [item for each in samples if isinstance(each, list) for item in each]:
        described["[]"] = _fields(items)
    return described
