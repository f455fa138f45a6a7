"""The site as an app that can be installed: its manifest, and its service worker."""

import json
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import get_language, gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

FRAME_COLOR = "#17323a"
ICONS = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable")]


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": _icon(name), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for name, size, purpose in ICONS
    ]
    app = {
        "id": "/",
        "name": gettext("Railway Rivals"),
        "short_name": gettext("Railway Rivals"),
        "description": gettext(
            "Board games with friends or bots, in your browser. No account needed."
        ),
        "lang": get_language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": FRAME_COLOR,
        "theme_color": FRAME_COLOR,
        "categories": ["games"],
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Its address never changes, since subscriptions belong to it. It carries the offline page
    within itself, so it needs no cache, and a browser replaces both whenever either changes."""
    parts = {
        "styles": _source("css/tokens.css") + _source("css/app/offline.css"),
        "theme_script": _source("js/pages/before-paint.js"),
        "script": _source("js/app/offline.js"),
        "emblem": _source("images/icon.svg"),
    }
    site = {
        "name": gettext("Railway Rivals"),
        "icon": _icon("icon-192"),
        "badge": _icon("badge-96"),
        "offlinePage": render_to_string("offline.html", parts),
    }
    script = f"self.site = {json.dumps(site)};\n{_source('js/app/service-worker.js')}"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


def _icon(name: str) -> str:
    return static(f"images/app/{name}.png")


@cache
def _source(name: str) -> str:
    return Path(settings.SITE_DIR, "static", name).read_text(encoding="utf-8")
