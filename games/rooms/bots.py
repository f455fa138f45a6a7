"""All that rooms know of bots. The project names an implementation in `settings.ROOM_BOTS`."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

from django.conf import settings
from django.utils.module_loading import import_string

from games.engines.sight import Decision, Sight


class BotFailure(Exception):
    """A bot gave no answer. The message says why, for the log."""


class Bots(Protocol):
    def levels(self, game: str) -> Sequence[str]:
        """Weakest first."""

    def adviser(self, game: str) -> str:
        """The level that gives hints, and stands in for people."""

    async def think(self, level: str, sight: Sight) -> Decision:
        """Raises `BotFailure`."""

    def close(self) -> None: ...


@cache
def site_bots() -> Bots:
    bots: Bots = import_string(settings.ROOM_BOTS)()
    return bots
