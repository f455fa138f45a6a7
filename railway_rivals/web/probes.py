"""The health check and metrics. Middleware, since probes come with any Host, over plain HTTP."""

import logging
import time
from collections.abc import Callable

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from accounts.identity import bearer_token
from accounts.refusals import Refusal
from accounts.web.api import refusal_response
from accounts.words import say

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]

WRITE_EVERY_SECONDS = 1
_next_write = 0.0


def probe_middleware(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path in ("/health", "/health/"):
            report = {"database": _database(), "redis": _redis()}
            return JsonResponse(report, status=200 if report["database"] == "ok" else 503)
        if request.path == "/metrics" and settings.METRICS_TOKEN:
            return _metrics(request)
        return get_response(request)

    return middleware


def _metrics(request: HttpRequest) -> HttpResponse:
    token = bearer_token(request.headers.get("Authorization")) or ""
    if not constant_time_compare(token, settings.METRICS_TOKEN):
        return refusal_response(
            Refusal(
                "unauthorized",
                say("request.metrics_token", "Send METRICS_TOKEN as a bearer token."),
            )
        )
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)


def _database() -> str:
    """A full disk or a read-only standby still answers reads. Every page that has lost its socket
    asks too, so most checks only read."""
    global _next_write
    try:
        if (now := time.monotonic()) >= _next_write:
            _next_write = now + WRITE_EVERY_SECONDS
            # No cookie can name this row, as its key is too short and it has expired.
            row = Session(session_key="health", expire_date=timezone.now())
            Session.objects.bulk_create(
                [row], update_conflicts=True, update_fields=["expire_date"], unique_fields=["pk"]
            )
        else:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
    except DatabaseError as error:
        _next_write = 0
        logger.warning("The database can't save: %s", error)
        return "down"
    return "ok"


def _redis() -> str:
    if not settings.REDIS_URL:
        return "off"
    from redis import RedisError

    try:
        cache.get("health")
    except RedisError:
        return "down"
    return "ok"
