"""The one kind of error that reaches a player, over HTTP and sockets alike."""

from typing import Literal

from accounts.languages import translated
from accounts.words import Message, as_message, say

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
    """`words` are for players, and `message` is their English. `detail` is for programmers, such
    as a decoder's own account."""

    def __init__(self, code: Code, message: Message | str, detail: str = "") -> None:
        self.code = code
        self.words = as_message(message)
        self.message = str(message)[:MAX_MESSAGE]
        self.detail = detail[:MAX_MESSAGE]
        super().__init__(self.message)

    def public(self, language: str | None = None) -> dict[str, str]:
        message = translated(self.words, language)[:MAX_MESSAGE]
        detail = {"detail": self.detail} if self.detail else {}
        return {"code": self.code, "key": self.key, "message": message, **detail}

    @property
    def key(self) -> str:
        """A game from outside may refuse with a plain sentence, which has no name of its own."""
        return self.words.key or self.code

    @property
    def status(self) -> int:
        return HTTP_STATUS[self.code]


def unavailable() -> Refusal:
    return Refusal(
        "unavailable",
        say("database_down", "The server can't reach its database. Try again in a moment."),
    )


def busy() -> Refusal:
    return Refusal("unavailable", say("request.busy", "The server is busy. Try again in a moment."))
