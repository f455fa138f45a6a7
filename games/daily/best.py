"""The day's best, and a player's streak."""

from collections.abc import Iterable
from datetime import date, timedelta

from django.conf import settings
from django.db.models import Q

from games.daily.tries import end_of
from games.models import DailyDeal, DailyTry

# For a game that was under way at midnight. After that its deal is an open book.
GRACE_SECONDS = 3600


def ranked(daily: DailyDeal) -> list[tuple[int, DailyTry]]:
    """By place and then by lead, with each one's rank. Of those who are level, the first to finish
    is listed first."""
    tries = daily.tries.select_related("player__merged_into", "room").order_by("-pk")
    if settings.PUBLIC_ROOMS_NEED_SIGN_IN:
        tries = tries.filter(
            Q(player__discord_id__isnull=False) | Q(player__merged_into__isnull=False)
        )
    first_tries = {each.player.current: each for each in tries}
    until = end_of(daily.day) + GRACE_SECONDS
    listed = [
        each
        for player, each in first_tries.items()
        if each.finished_at and each.finished_at <= until and not (player.banned or player.erased)
    ]
    listed.sort(key=lambda each: (_shortfall(each), each.finished_at))
    ranks: dict[object, int] = {}
    return [(ranks.setdefault(_shortfall(each), at), each) for at, each in enumerate(listed, 1)]


def _shortfall(result: DailyTry) -> tuple[int, int]:
    return result.place or 0, -(result.lead or 0)


def streak(played: Iterable[date], today: date) -> int:
    """The days running on which they have played one out. Today's isn't missed until it is over."""
    days = set(played)
    last = today if today in days else today - timedelta(days=1)
    return next(back for back in range(len(days) + 1) if last - timedelta(days=back) not in days)
