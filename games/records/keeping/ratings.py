"""Storing ratings: moved on by each game as it is recorded, and rebuilt when the past changes."""

import math
import time
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from django.db import connection, transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce
from django.dispatch import receiver

from accounts.membership import guest_merged
from accounts.models import Player
from games.models import Ladder, Rating, Record, SeatRecord
from games.records.keeping import elo

# SQLite has one writer at a time, so a rebuild goes in short steps and lets moves in between.
GAMES_PER_STEP = 400
REST_SECONDS = 0.03

_REWRITE = (
    f"UPDATE {SeatRecord._meta.db_table} "
    "SET rating = %s, rating_change = %s, provisional = %s WHERE id = %s"
)


def lock(game: str) -> Ladder:
    """Held to the end of the transaction, which puts all changes to its ratings in one order."""
    return Ladder.objects.select_for_update().get_or_create(game=game)[0]


def apply(game: str, seats: Sequence[SeatRecord]) -> None:
    """Under the lock: rate a new game, and fill in its seats before they are saved."""
    rated = [(seat, seat.player.current.pk) for seat in seats if seat.rated and seat.player]
    stored = _forms(Rating.objects.filter(game=game, player__in=[player for _, player in rated]))
    forms = dict(stored)
    changes = _rate(forms, [(player, s.place, s.seat, s.results) for s, player in rated])
    for (seat, _), change in zip(rated, changes, strict=True):
        seat.rating, seat.rating_change, seat.provisional = change
    _store(game, forms, stored)


@transaction.atomic
def outdate(game: str) -> None:
    """Have this game's ratings rebuilt. Some process will, even if this one dies first."""
    lock(game)
    Ladder.objects.filter(game=game).update(edition=F("edition") + 1)


def outdated() -> list[str]:
    return list(Ladder.objects.filter(built__lt=F("edition")).values_list("game", flat=True))


@transaction.atomic
def void(record: Record) -> bool:
    """False if it was in neither the stats nor the ratings anyway."""
    lock(record.game)
    counting = Record.objects.filter(pk=record.pk).exclude(exclusion=Record.Exclusion.VOIDED)
    if not record.seats.filter(rated=True).exists():
        counting = counting.filter(exclusion="")
    if voided := bool(counting.update(exclusion=Record.Exclusion.VOIDED)):
        outdate(record.game)
    return voided


@receiver(guest_merged)
def _pass_on_ratings(guest: Player, **_: Any) -> None:
    # Guests hold ratings only from before their site had sign-in.
    for rating in Rating.objects.filter(player=guest).order_by("game"):
        outdate(rating.game)


class Rebuild:
    """Works one game's ratings out again from the stored places. It is safe beside new games and
    other rebuilds: equal editions write equal values, and an overtaken one stops."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._edition = Ladder.objects.get(game=game).edition
        self._forms: dict[int, elo.Form] = {}
        self._after = 0

    def work(self, seconds: float = math.inf) -> bool:
        """True once it has nothing more to do."""
        deadline = time.monotonic() + seconds
        while not self._step():
            if time.monotonic() >= deadline:
                return False
            time.sleep(REST_SECONDS)
        return True

    @transaction.atomic
    def _step(self) -> bool:
        ladder = lock(self._game)
        if ladder.edition != self._edition or ladder.built == self._edition:
            return True
        later = Record.objects.filter(game=self._game, pk__gt=self._after).order_by("pk")
        records = dict(later.values_list("pk", "exclusion")[:GAMES_PER_STEP])
        with connection.cursor() as cursor:
            cursor.executemany(_REWRITE, list(self._corrections(records)))
        if len(records) == GAMES_PER_STEP:
            self._after = max(records)
            return False
        ratings = Rating.objects.filter(game=self._game)
        stored = _forms(ratings)
        ratings.filter(player__in=stored.keys() - self._forms.keys()).delete()
        _store(self._game, self._forms, stored)
        ladder.built = self._edition
        ladder.save()
        return True

    def _corrections(self, exclusions: Mapping[int, str]) -> Iterator[tuple[Any, ...]]:
        rows = (
            SeatRecord.objects.filter(record__in=exclusions, rated=True)
            .annotate(person=Coalesce("player__merged_into", "player"))
            .order_by("record", "seat")
            .values_list("record", "pk", "person", "place", "seat", "results", *elo.Change._fields)
        )
        for record, grouped in groupby(rows, key=lambda row: row[0]):
            seats = list(grouped)
            if exclusions[record] == Record.Exclusion.VOIDED:
                changes = [elo.Change()] * len(seats)
            else:
                changes = _rate(self._forms, [row[2:6] for row in seats])
            for row, change in zip(seats, changes, strict=True):
                if row[6:] != change:
                    yield (*change, row[1])


def _rate(forms: dict[int, elo.Form], rows: Sequence[Sequence[Any]]) -> list[elo.Change]:
    """Each row is a rated seat's player, place, number and stored results."""
    seats = [seat for _, _, seat, _ in rows]
    results = [[against[seat] for seat in seats] for *_, against in rows if against]
    return elo.rate(forms, [(player, place) for player, place, *_ in rows], results)


def _forms(ratings: QuerySet[Rating]) -> dict[int, elo.Form]:
    rows = ratings.values_list("player", "rating", "games", "wins")
    return {player: elo.Form(rating, games, wins) for player, rating, games, wins in rows}


def _store(game: str, forms: Mapping[int, elo.Form], stored: Mapping[int, elo.Form]) -> None:
    Rating.objects.bulk_create(
        [
            Rating(player_id=player, game=game, **form._asdict())
            for player, form in forms.items()
            if form != stored.get(player)
        ],
        update_conflicts=True,
        unique_fields=["player", "game"],
        update_fields=elo.Form._fields,
    )
