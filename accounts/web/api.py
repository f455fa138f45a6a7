"""What every JSON route shares: methods, CSRF for browsers only, and typed bodies."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import CsrfViewMiddleware
from django.views.decorators.csrf import csrf_exempt

from accounts.identity import bearer_token, refuse_stale, visitor
from accounts.refusals import Refusal
from accounts.words import one_of, say

MAX_BODY_BYTES = 16_384

View = Callable[..., HttpResponseBase]
Body = TypeVar("Body")


class _CsrfCheck(CsrfViewMiddleware):
    def _reject(self, request: HttpRequest, reason: str) -> HttpResponse:
        if not request.COOKIES:
            raise Refusal(
                "unauthorized",
                say("request.no_cookies", "Send a bearer token, or allow this site's cookies."),
            )
        raise Refusal(
            "forbidden", say("request.bad_csrf", "Reload the page and try again."), reason
        )


def api(*methods: str, uses_cookies: bool = True) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @csrf_exempt
        @wraps(view)
        def guarded(request: HttpRequest, **path: Any) -> HttpResponseBase:
            if request.method not in methods:
                why = say("request.wrong_method", "Use {methods} here.", methods=one_of(methods))
                raise Refusal("method_not_allowed", why)
            if uses_cookies and bearer_token(request.headers.get("Authorization")) is None:
                _CsrfCheck(view).process_view(request, view, (), {})
            if uses_cookies and "X-Player" in request.headers:
                refuse_stale(request.headers["X-Player"], visitor(request))
            response = view(request, **path)
            response.setdefault("Cache-Control", "no-store")
            return response

        return guarded

    return decorate


def read_body(request: HttpRequest, shape: type[Body]) -> Body:
    body = request.read(MAX_BODY_BYTES + 1)
    if len(body) > MAX_BODY_BYTES:
        raise too_large()
    try:
        return msgspec.json.decode(body or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise unreadable(str(error)) from error


def shaped(data: object, shape: type[Body]) -> Body:
    """For a route whose body may have one of several shapes."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise unreadable(str(error)) from error


def too_large() -> Refusal:
    why = say("request.too_large", "A request may be at most {most} bytes.", most=MAX_BODY_BYTES)
    return Refusal("malformed", why)


def unreadable(detail: str) -> Refusal:
    return Refusal("malformed", say("request.unreadable", "That request can't be read."), detail)


def json_response(data: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(data), content_type="application/json", status=status)


def refusal_response(refusal: Refusal) -> HttpResponse:
    return json_response(refusal.public(), refusal.status)
