"""Undoing `ratings.void`, and telling rooms of either change."""

from collections.abc import Iterable

from django.db import transaction

from games.models import Game, Record
from games.records.keeping import counting, ratings
from games.rooms.state.entries import Reviewed
from games.rooms.store.log import amend


@transaction.atomic
def restore(record: Record) -> bool:
    """It counts as it did before. False if it wasn't void."""
    ratings.lock(record.game)
    game = Game.objects.only("seats", "practice", "verdict").get(pk=record.source_id)
    forfeited = list(record.seats.order_by("seat").values_list("forfeited", flat=True))
    exclusion = counting.exclusion_of(game, forfeited)
    voided = Record.objects.filter(pk=record.pk, exclusion=Record.Exclusion.VOIDED)
    if restored := bool(voided.update(exclusion=exclusion)):
        ratings.outdate(record.game)
    return restored


def tell_rooms(records: Iterable[Record]) -> None:
    """Those that still show the results of these games fetch them again."""
    games = Game.objects.filter(record__in=records, room__status="finished")
    for game_id, room_id in games.values_list("pk", "room"):
        _tell(room_id, game_id)


def _tell(room_id: int, game_id: str) -> None:
    amend(room_id, lambda table: [Reviewed(game_id)] if table.game_id == game_id else [])
