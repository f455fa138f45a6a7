"""Refuses requests that Django or the database would trip over, before any view sees them."""

from collections.abc import Callable
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core.exceptions import SuspiciousOperation
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import HttpRequest, HttpResponse

from accounts.sessions import ADMIN_PATH
from accounts.web.api import refusal_response, unreadable
from accounts.web.heavy import release_database

Handler = Callable[[HttpRequest], HttpResponse]


class Application(ASGIHandler):
    def create_request(
        self, scope: Any, body_file: IO[bytes]
    ) -> tuple[ASGIRequest, None] | tuple[None, HttpResponse]:
        try:
            return self.request_class(scope, body_file), None
        # Django reads Content-Type here, and trusts the encodings that it names.
        except (LookupError, ValueError) as error:
            return None, refusal_response(unreadable(str(error)))

    async def send_response(self, response: Any, send: Any) -> None:
        # An answer in several pieces waits for its reader, who may never read.
        if response.streaming or len(response.content) > self.chunk_size:
            await sync_to_async(release_database)()
        await super().send_response(response, send)


def malformed_middleware(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        # A charset need not be one of text, and every page and route here speaks UTF-8.
        request.encoding = "utf-8"
        try:
            is_form = not request.path.startswith("/api/")
            forms = [request.GET, request.POST] if is_form else [request.GET]
        except SuspiciousOperation as error:
            return refusal_response(unreadable(str(error)))
        fields = [text for form in forms for name, each in form.lists() for text in (name, *each)]
        # Only the admin looks up part of a path as it stands. A room's code is cleaned first.
        if request.path.startswith(ADMIN_PATH):
            fields.append(request.path)
        # Postgres can't hold a NUL, or even look for one.
        if any("\0" in text for text in fields):
            return refusal_response(unreadable("It holds a NUL."))
        return get_response(request)

    return middleware
