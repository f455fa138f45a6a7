"""The one kind of error that reaches a player, over HTTP and sockets alike."""

from typing import Literal

Code = Literal[
    "malformed",
    "unauthorized",
    "forbidden",
    "not_found",
    "method_not_allowed",
    "illegal",
    "stale",
    "rate_limited",
    "server_error",
    "unavailable",
]

HTTP_STATUS: dict[Code, int] = {
    "malformed": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "illegal": 409,
    "stale": 409,
    "rate_limited": 429,
    "server_error": 500,
    "unavailable": 503,
}
# Decoders quote the input that they refuse, and input can be long.
MAX_MESSAGE = 300


class Refusal(Exception):
    """`message` is for players. `detail` is for programmers, such as a decoder's own account."""

    def __init__(self, code: Code, message: str, detail: str = "") -> None:
        self.code = code
        self.message = message[:MAX_MESSAGE]
        self.detail = detail[:MAX_MESSAGE]
        super().__init__(self.message)

    def public(self) -> dict[str, str]:
        detail = {"detail": self.detail} if self.detail else {}
        return {"code": self.code, "message": self.message, **detail}

    @property
    def status(self) -> int:
        return HTTP_STATUS[self.code]


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server can't reach its database. Try again in a moment.")
