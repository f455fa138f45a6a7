"""Chooses a request's language, and turns a refusal raised in a view into its JSON or its page."""

import logging
import unicodedata
from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.locale import LocaleMiddleware
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.views.decorators.csrf import csrf_exempt

from accounts import limits
from accounts.languages import ENGLISH, language_of_link, translated
from accounts.refusals import Refusal, unavailable
from accounts.sessions import ADMIN_PATH
from accounts.web.addresses import request_address
from accounts.web.api import View, refusal_response

logger = logging.getLogger(__name__)

PAGES = {"not_found": "404.html", "rate_limited": "429.html"}


class LanguageMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        if request.path.startswith(ADMIN_PATH):
            # Our part of the admin is English, and Django's part should match it.
            translation.activate(ENGLISH)
        elif shared_in := language_of_link(request):
            translation.activate(shared_in)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> Any:
        # A view names the language itself only where its address does.
        if "Content-Language" in response:
            return response
        patch_vary_headers(response, ["Cookie"])
        return super().process_response(request, response)


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, OperationalError | InterfaceError):
            logger.warning("The database is not answering: %s", error)
            return refusal_page(request, unavailable())
        return refusal_page(request, error) if isinstance(error, Refusal) else None


def refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if request.path.startswith("/api/"):
        return refusal_response(refusal)
    context = {"message": translated(refusal.words)}
    if refusal.code == "unavailable":
        # With no request, since drawing the visitor's own header takes the database.
        return HttpResponse(render_to_string("503.html", context), status=refusal.status)
    return render(request, PAGES.get(refusal.code, "refused.html"), context, status=refusal.status)


def limit_sign_in(login: View) -> View:
    # The wrapped view does its own CSRF check.
    @csrf_exempt
    def limited(request: HttpRequest, **options: Any) -> HttpResponseBase:
        if request.method == "POST":
            address = request_address(request)
            typed = request.POST.get("username", "").strip()[:150]
            # Django's form does this too, so a name has countless spellings that sign in.
            username = unicodedata.normalize("NFKC", typed).casefold()
            limits.PASSWORD_GUESSES.spend(f"{address}/{username}")
            limits.SIGN_INS.spend(address)
        return login(request, **options)

    return limited
