"""All that rooms know of bots. The project names an implementation in `settings.ROOM_BOTS`."""

from collections.abc import Sequence
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple, Protocol

from django.conf import settings
from django.utils.module_loading import import_string

from games.engines.sight import Decision, Sight


class BotFailure(Exception):
    """A bot gave no answer. The message says why, for the log."""


class Asker(NamedTuple):
    host: int | None
    """The player whose share of the bots' time this comes out of."""
    playing: bool
    """False at a table that is only watched."""


ASKER: ContextVar[Asker] = ContextVar("asker", default=Asker(None, playing=True))  # noqa: B039
"""For `Bots.think` to read, if it shares out its time."""


class Bots(Protocol):
    def levels(self, game: str) -> Sequence[str]:
        """Weakest first."""

    def adviser(self, game: str) -> str:
        """The level that gives hints, and stands in for people."""

    async def think(self, level: str, sight: Sight) -> Decision:
        """Raises `BotFailure`."""

    def close(self) -> None: ...


def missing_levels(bots: Bots, game: str) -> Sequence[str]:
    """Those that the game has but this site can't offer. A seat that has one is still played.
    An implementation of `Bots` may have a method `missing(game)` that gives them."""
    return bots.missing(game) if hasattr(bots, "missing") else ()


def prepare(bots: Bots, game: str, level: str) -> None:
    """A bot has sat down. An implementation of `Bots` may have a method `prepare(game, level)`,
    to start on anything that is slow to load."""
    if hasattr(bots, "prepare"):
        bots.prepare(game, level)


async def think_for(asker: Asker, bots: Bots, level: str, sight: Sight) -> Decision:
    before = ASKER.set(asker)
    try:
        return await bots.think(level, sight)
    finally:
        ASKER.reset(before)


@cache
def site_bots() -> Bots:
    bots: Bots = import_string(settings.ROOM_BOTS)()
    return bots
