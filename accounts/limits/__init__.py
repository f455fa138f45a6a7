"""Every rate limit. Those counted by address leave room for 200 people behind one."""

import asyncio
from dataclasses import dataclass
from functools import cache

from django.conf import settings

from accounts.limits.local import LocalWindows, Windows
from accounts.models import Player
from accounts.refusals import Refusal


@cache
def windows() -> Windows:
    if not settings.REDIS_URL:
        return LocalWindows()
    # Redis's client takes 9 MB, so here and elsewhere it is imported only by a site that uses it.
    from accounts.limits.shared import SharedWindows

    return SharedWindows(settings.REDIS_URL, LocalWindows())


@dataclass(frozen=True)
class Limit:
    what: str
    most: int
    seconds: int

    def spend(self, who: object) -> None:
        self._judge(who, hit=True)

    def check(self, who: object) -> None:
        """Refuse someone who has used up this limit, without counting against it."""
        self._judge(who, hit=False)

    async def aspend(self, who: object) -> None:
        await self._ajudge(who, hit=True)

    async def acheck(self, who: object) -> None:
        await self._ajudge(who, hit=False)

    def _judge(self, who: object, *, hit: bool) -> None:
        key = f"{self.what}/{who}"
        if settings.RATE_LIMITS and not windows().has_room(key, self.most, self.seconds, hit=hit):
            raise Refusal("rate_limited", f"Too many {self.what}. Wait a little, then try again.")

    async def _ajudge(self, who: object, *, hit: bool) -> None:
        if settings.RATE_LIMITS and settings.REDIS_URL:
            await asyncio.to_thread(self._judge, who, hit=hit)
        else:
            self._judge(who, hit=hit)


# By address
GUESTS = Limit("new players from your network", 400, 600)
WRONG_CODES = Limit("wrong codes from your network", 400, 600)
SIGN_INS = Limit("sign-in attempts from your network", 250, 600)
NAMELESS_VISITS = Limit("requests from your network", 4000, 60)
FEEDBACK = Limit("messages to the moderators from your network", 200, 600)
SCRIPT_ERRORS = Limit("error reports", 60, 60)

# By address and user name
PASSWORD_GUESSES = Limit("sign-in attempts", 10, 600)

# By player
ROOMS = Limit("new rooms", 20, 60)
JOINS = Limit("requests to join", 30, 60)
LISTINGS = Limit("requests for the room list", 90, 60)
CHANGES = Limit("changes to your player", 20, 60)
RECORDS = Limit("requests for records", 120, 60)
REPORTS = Limit("messages to the moderators", 10, 600)
DOWNLOADS = Limit("downloads of your data", 5, 600)
CONNECTIONS = Limit("connections", 120, 60)
CHAT = Limit("chat messages", 10, 10)
MOVES = Limit("moves", 1000, 10)
MESSAGES = Limit("messages", 200, 10)


def spend_visit(limit: Limit, player: Player | None, address: str) -> None:
    """For what a visitor may do before they have a name."""
    if player:
        limit.spend(player.pk)
    else:
        NAMELESS_VISITS.spend(address)
