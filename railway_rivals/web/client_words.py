"""The browser's catalog: a script that a page in any language but English loads first."""

from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog


@require_safe
def script(request: HttpRequest, edition: str, language: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    # During an upgrade, a page may come from a process whose catalogs are not this one's.
    is_current = edition in (Path(folder).name for folder in settings.LOCALE_PATHS)
    return HttpResponse(
        _script(language),
        content_type="text/javascript; charset=utf-8",
        headers={"Cache-Control": "max-age=31536000, immutable" if is_current else "no-store"},
    )


@cache
def _script(language: str) -> bytes:
    with translation.override(language):
        # Naming a package leaves out the admin's messages.
        return JavaScriptCatalog().get(HttpRequest(), packages="railway_rivals").content
