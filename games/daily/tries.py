"""Setting a player's one table for the day, and noting how it ended."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.urls import reverse

from accounts.models import Player
from games.models import DailyDeal, DailyTry, Game
from games.rooms.bots import site_bots
from games.rooms.clock import site_clock
from games.rooms.state.entries import Arrangement
from games.rooms.state.happenings import GameEnded
from games.rooms.state.setup.options import new_setup
from games.rooms.state.table import Table
from games.rooms.store import arranged, deals
from games.rooms.store.happenings import happened

KIND = "daily"
SEATS = 3


def today() -> date:
    return datetime.fromtimestamp(site_clock().now(), UTC).date()


def end_of(day: date) -> float:
    return datetime.combine(day + timedelta(days=1), time(), UTC).timestamp()


def tries_of(player: Player) -> QuerySet[DailyTry]:
    """The earliest first, which is the one that counts if they tried as two guests."""
    return DailyTry.objects.filter(player__in=player.ids()).select_related("room").order_by("pk")


def sit_down(player: Player, game: str) -> tuple[DailyTry, bool]:
    """Their try at today's deal, and whether it is new."""
    daily = _todays(game)
    earlier = tries_of(player).filter(daily=daily)
    if not earlier.exists():
        # A second press loses the race for the row, and takes its room back with it.
        with suppress(IntegrityError), transaction.atomic():
            sitting = [level or player.pk for level in daily.sitting]
            back = Arrangement(KIND, f"{reverse('daily')}?game={game}&day={daily.day}")
            setup = new_setup(game, "private", daily.options)
            room = arranged.set_table(setup, sitting, back, daily.deal)
            return daily.tries.create(player=player, room=room), True
    return earlier[0], False


def _todays(game: str) -> DailyDeal:
    day, setup = today(), new_setup(game, "private", {})
    found = DailyDeal.objects.filter(game=game, day=day)
    if not found.exists():
        seats = min(max(SEATS, setup.seats[0]), setup.seats[-1])
        own, level = day.toordinal() % seats, site_bots().adviser(game)
        sitting = [None if seat == own else level for seat in range(seats)]
        with suppress(IntegrityError), transaction.atomic():
            deal = deals.new_deal(opens_at=end_of(day))
            found.create(game=game, day=day, deal=deal, options=setup.options, sitting=sitting)
    return found.get()


@receiver(happened)
def _note_result(
    room_id: int, table: Table, at: float, happenings: Sequence[object], **_: Any
) -> None:
    """Someone who resigned has none, though the bots may play their game out."""
    if not (table.arrangement and table.arrangement.kind == KIND and table.people):
        return
    for game_id in (each.game_id for each in happenings if isinstance(each, GameEnded)):
        result = Game.objects.values_list("result", flat=True).get(pk=game_id)
        own = result.pop(table.seat_of(table.people[0]))
        DailyTry.objects.filter(room=room_id).update(
            game_id=game_id,
            place=own["place"],
            score=own["score"],
            lead=own["score"] - max(rival["score"] for rival in result),
            finished_at=at,
        )
