"""The health check. It is middleware because probes come with any Host header, over plain HTTP."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.core.cache import cache
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from redis import RedisError

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]


def health_middleware(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path not in ("/health", "/health/"):
            return get_response(request)
        report = {"database": _database(), "redis": _redis()}
        return JsonResponse(report, status=200 if report["database"] == "ok" else 503)

    return middleware


def _database() -> str:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError as error:
        logger.warning("The database is not answering: %s", error)
        return "down"
    return "ok"


def _redis() -> str:
    if not settings.REDIS_URL:
        return "off"
    try:
        cache.get("health")
    except RedisError:
        return "down"
    return "ok"
