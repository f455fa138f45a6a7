"""Script errors in players' browsers, brought to the server's log."""

import logging

import msgspec
from django.http import HttpRequest, HttpResponse

from accounts import limits
from accounts.web.addresses import request_address
from accounts.web.api import api, read_body

logger = logging.getLogger(__name__)


class ScriptError(msgspec.Struct):
    message: str
    source: str = ""


@api("POST")
def report(request: HttpRequest) -> HttpResponse:
    limits.SCRIPT_ERRORS.spend(request_address(request))
    error = read_body(request, ScriptError)
    logger.error("Script error in a browser: %r at %r", error.message[:1000], error.source[:1000])
    return HttpResponse(status=204)
