"""What the outbox holds. News is a few ids, and gets its words only as it is sent: so they are in
the recipient's language, with today's names, and what is no longer true is not said."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Any

import msgspec

from accounts.models import Player
from accounts.words import Message


class Push(msgspec.Struct, frozen=True):
    """It may be read on a locked screen, so it holds nothing that a rival mustn't see. A string
    is shown as it is, so it may be anything that a player typed."""

    title: Message | str
    body: Message | str
    path: str
    """The page that it opens. A later push for the same page takes its place."""
    urgent: bool = False
    waiting: int | None = None
    """How many games wait for the player, for the app's badge."""


class Post(msgspec.Struct, frozen=True):
    """A string among its parameters is shown as plain text, unless it is `Markup`."""

    lines: Sequence[Message]
    path: str
    mention: str | None = None
    """The Discord id of the only person whom it may ping."""


class Markup(str):
    """Ours, and for Discord to interpret."""


class Later(msgspec.Struct, frozen=True):
    """Not yet: ask again then."""

    at: float
    expires_at: float


class Seen(msgspec.Struct, frozen=True):
    """They know already, which counts as telling them."""


class News(msgspec.Struct, frozen=True, tag=True):
    """Subclasses are stored under their names, so one may only gain fields with defaults. Their
    methods give None when there is nothing to say."""

    def for_device(self, player: Player, now: float) -> Push | Later | Seen | None:
        return None

    def for_channel(self, now: float) -> Post | None:
        return None


def read_news(stored: str) -> News:
    news: News = msgspec.json.decode(stored, type=reduce(or_, _kinds(News)))
    return news


def _kinds(kind: type[News]) -> list[Any]:
    return [kind, *(each for child in kind.__subclasses__() for each in _kinds(child))]
