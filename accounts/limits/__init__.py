"""Every rate limit. Those counted by address leave room for 200 people behind one."""

import asyncio
from dataclasses import dataclass
from functools import cache

from django.conf import settings

from accounts.limits.local import LocalWindows, Windows
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import Message, say


@cache
def windows() -> Windows:
    if not settings.REDIS_URL:
        return LocalWindows()
    # Redis's client takes 9 MB, so here and elsewhere it is imported only by a site that uses it.
    from accounts.limits.shared import SharedWindows

    return SharedWindows(settings.REDIS_URL, LocalWindows())


@dataclass(frozen=True)
class Limit:
    refusal: Message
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
        key = f"{self.refusal.key}/{who}"
        if settings.RATE_LIMITS and not windows().has_room(key, self.most, self.seconds, hit=hit):
            raise Refusal("rate_limited", self.refusal)

    async def _ajudge(self, who: object, *, hit: bool) -> None:
        if settings.RATE_LIMITS and settings.REDIS_URL:
            await asyncio.to_thread(self._judge, who, hit=hit)
        else:
            self._judge(who, hit=hit)


# By address
GUESTS = Limit(
    say("limit.guests", "Too many new players from your network. Wait a little, then try again."),
    400,
    600,
)
WRONG_CODES = Limit(
    say(
        "limit.wrong_codes",
        "Too many wrong codes from your network. Wait a little, then try again.",
    ),
    400,
    600,
)
SIGN_INS = Limit(
    say(
        "limit.sign_ins",
        "Too many sign-in attempts from your network. Wait a little, then try again.",
    ),
    250,
    600,
)
NAMELESS_VISITS = Limit(
    say(
        "limit.nameless_visits",
        "Too many requests from your network. Wait a little, then try again.",
    ),
    4000,
    60,
)
FEEDBACK = Limit(
    say(
        "limit.feedback",
        "Too many messages to the moderators from your network. Wait a little, then try again.",
    ),
    200,
    600,
)
WEBHOOKS = Limit(
    say("limit.webhooks", "Too many webhooks from your network. Wait a little, then try again."),
    200,
    600,
)
NETWORK_REVIEWS = Limit(
    say(
        "limit.network_reviews",
        "Too many new reviews from your network. Wait a little, then try again.",
    ),
    60,
    600,
)
SCRIPT_ERRORS = Limit(
    say("limit.script_errors", "Too many error reports. Wait a little, then try again."), 60, 60
)

# By address and user name
PASSWORD_GUESSES = Limit(
    say("limit.password_guesses", "Too many sign-in attempts. Wait a little, then try again."),
    10,
    600,
)

# By player
ROOMS = Limit(say("limit.rooms", "Too many new rooms. Wait a little, then try again."), 20, 60)
EVENTS = Limit(say("limit.events", "Too many new events. Wait a little, then try again."), 10, 600)
EVENT_VISITS = Limit(
    say("limit.event_visits", "Too many requests for events. Wait a little, then try again."),
    300,
    60,
)
QUEUE_VISITS = Limit(
    say("limit.queue_visits", "Too many requests for the queue. Wait a little, then try again."),
    240,
    60,
)
JOINS = Limit(
    say("limit.joins", "Too many requests to join. Wait a little, then try again."), 30, 60
)
LISTINGS = Limit(
    say("limit.listings", "Too many requests for the room list. Wait a little, then try again."),
    90,
    60,
)
CHANGES = Limit(
    say("limit.changes", "Too many changes to your player. Wait a little, then try again."), 20, 60
)
RECORDS = Limit(
    say("limit.records", "Too many requests for records. Wait a little, then try again."), 120, 60
)
REVIEWS = Limit(
    say("limit.reviews", "Too many new reviews. Wait a little, then try again."), 10, 600
)
REVIEW_VISITS = Limit(
    say("limit.review_visits", "Too many requests for reviews. Wait a little, then try again."),
    300,
    60,
)
REPORTS = Limit(
    say("limit.reports", "Too many messages to the moderators. Wait a little, then try again."),
    10,
    600,
)
DOWNLOADS = Limit(
    say("limit.downloads", "Too many downloads of your data. Wait a little, then try again."),
    5,
    600,
)
CONNECTIONS = Limit(
    say("limit.connections", "Too many connections. Wait a little, then try again."), 120, 60
)
LOOKS_BACK = Limit(
    say("limit.looks_back", "Too many play-backs. Wait a little, then try again."), 20, 60
)
CHAT = Limit(say("limit.chat", "Too many chat messages. Wait a little, then try again."), 10, 10)
MOVES = Limit(say("limit.moves", "Too many moves. Wait a little, then try again."), 1000, 10)
MESSAGES = Limit(
    say("limit.messages", "Too many messages. Wait a little, then try again."), 200, 10
)


def spend_visit(limit: Limit, player: Player | None, address: str) -> None:
    """For what a visitor may do before they have a name."""
    if player:
        limit.spend(player.pk)
    else:
        NAMELESS_VISITS.spend(address)
