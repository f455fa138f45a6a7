"""One game's deal of one day, as its route and its page give it."""

from datetime import date
from typing import Any

from django.urls import reverse
from django.utils.formats import date_format

from accounts.identity import Person
from accounts.languages import to_share, translated
from accounts.models import Player
from accounts.words import as_message, say_count
from games.daily import best, tries
from games.engines.catalog import engine_for
from games.models import DailyDeal, DailyTry
from games.rooms.store import arranged, deals

MOST_LISTED = 50


def describe(game: str, day: date, viewer: Player | None, site_url: str) -> dict[str, Any]:
    daily = DailyDeal.objects.filter(game=game, day=day).first()
    ranked = best.ranked(daily) if daily else []
    theirs = tries.tries_of(viewer).filter(daily__game=game) if viewer else DailyTry.objects.none()
    played = theirs.filter(finished_at__isnull=False).values_list("daily__day", flat=True)
    own = theirs.filter(daily__day=day).first()
    others = (each.room for _, each in ranked if each != own)
    is_open = all(deals.may_look(room, viewer) for room in [next(others, None)] if room)
    you = None
    if own and daily and viewer:
        rank = next((rank for rank, each in ranked if each == own), None)
        playing = own.room.status == "playing" and arranged.sits_at(own.room, viewer)
        you = _result(own, rank, is_open=True) | {
            "code": own.room.code if playing else None,
            "line": _line(own, daily, site_url) if own.finished_at else None,
        }
    return {
        "game": game,
        "title": translated(engine_for(game).title),
        "day": day,
        "today": day == tries.today(),
        "ends_at": tries.end_of(day),
        "finished": len(ranked),
        "best": [_result(each, rank, is_open=is_open) for rank, each in ranked[:MOST_LISTED]],
        "you": you,
        "streak": best.streak(played, tries.today()),
    }


def _result(result: DailyTry, rank: int | None, *, is_open: bool) -> dict[str, Any]:
    return {
        "rank": rank,
        "player": Person.of(result.player).public(),
        "place": result.place,
        "score": result.score,
        "lead": result.lead,
        "game_id": result.game_id if result.game_id and is_open else None,
    }


def _line(own: DailyTry, daily: DailyDeal, site_url: str) -> str:
    """It says how they did, and nothing of the deal."""
    line = say_count(
        "daily.line",
        "{game}, the deal of {day}: I placed {place} of {seats}, with {count} point. {link}",
        "{game}, the deal of {day}: I placed {place} of {seats}, with {count} points. {link}",
        own.score or 0,
        game=as_message(engine_for(daily.game).title),
        day=date_format(daily.day),
        place=own.place or 0,
        seats=len(daily.sitting),
        link=to_share(f"{site_url}{reverse('daily')}?game={daily.game}"),
    )
    return translated(line)
