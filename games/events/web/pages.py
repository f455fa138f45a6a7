"""An event's page, and the one on which it is planned."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.web.addresses import site_url
from games.events.web import description
from games.events.web.api import visit


@never_cache
def plan(request: HttpRequest) -> HttpResponse:
    return render(request, "events/plan.html")


@never_cache
def event(request: HttpRequest, code: str) -> HttpResponse:
    found, viewer = visit(request, code)
    if code != found.code:
        return redirect("event", found.code)
    described = description.describe(found, viewer, site_url(request))
    return render(request, "events/event.html", {"event": msgspec.to_builtins(described)})
