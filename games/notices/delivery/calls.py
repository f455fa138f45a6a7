"""One request to a service, and what to make of its answer."""

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Literal

import msgspec
import requests

TIMEOUT_SECONDS = 10
LONGEST_WAIT_SECONDS = 24 * 60 * 60


class Call(msgspec.Struct, frozen=True):
    body: bytes
    headers: Mapping[str, str]
    query: Mapping[str, str] = {}


class Answer(msgspec.Struct, frozen=True):
    status: int
    headers: Mapping[str, str]


class Outcome(msgspec.Struct, frozen=True):
    result: Literal["sent", "failed", "refused", "gone"]
    """Only `failed` is worth another try. After `gone`, the address is never used again."""
    wait: float | None = None
    """Seconds for which the service asks to be left alone about this address."""
    everywhere: bool = False
    """The wait is for all of the service's addresses."""


def make(address: str, call: Call) -> Answer | str:
    """With no answer, gives only the kind of failure, since an error's words quote the address."""
    try:
        # Streamed, so that the answer's body is never waited for.
        with (
            _Session() as session,
            session.post(
                address,
                call.body,
                params=call.query,
                headers=call.headers,
                timeout=TIMEOUT_SECONDS,
                stream=True,
            ) as response,
        ):
            return Answer(response.status_code, response.headers)
    except Exception as error:  # noqa: BLE001 - logged by its kind
        return type(error).__name__


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Follows none. With `allow_redirects` off, it would still read a redirect's whole body."""


def usual_outcome(answer: Answer) -> Outcome:
    """What HTTP itself says."""
    if 200 <= answer.status < 300:
        return Outcome("sent")
    if answer.status in (404, 410):
        return Outcome("gone")
    if answer.status in (408, 429) or answer.status >= 500:
        return Outcome("failed", seconds_in(answer, "Retry-After"))
    return Outcome("refused")


def seconds_in(answer: Answer, header: str) -> float | None:
    """A number of seconds, or a date."""
    text, seconds = answer.headers.get(header, ""), math.nan
    with suppress(ValueError):
        seconds = float(text)
    with suppress(ValueError, OverflowError):
        seconds = parsedate_to_datetime(text).timestamp() - time.time()
    return min(seconds, LONGEST_WAIT_SECONDS) if seconds > 0 else None
