"""Lists of finished games. A game's id opens its replay, so only those who may see it get it."""

from collections.abc import Collection, Iterable
from typing import Any

from django.db.models import OuterRef, Prefetch, Q, QuerySet, Subquery, prefetch_related_objects
from django.urls import reverse

from accounts.identity import Person
from accounts.languages import translated
from accounts.words import translatable
from games.catalog import board_name, catalog
from games.engines.catalog import engines
from games.models import Game, Record, SeatRecord
from games.records.keeping.labels import given_name, labels_of
from games.records.queries.paging import page_of, position
from games.rooms.live.portraits import portrait
from games.rooms.state.setup.colors import worn
from games.rooms.state.setup.stakes import WHY_UNRATED

PAGE_SIZE = 20
WHY_EXCLUDED: dict[str, str] = {
    Record.Exclusion.BOTS: translatable("Bots played in it."),
    Record.Exclusion.PRACTICE: translatable("It was a practice game."),
    Record.Exclusion.KICKED: translatable("A player was removed."),
    Record.Exclusion.DESERTED: translatable("Fewer than two people finished it."),
    Record.Exclusion.VOIDED: translatable("A moderator voided it."),
}


def listed_games() -> QuerySet[Record]:
    return Record.objects.filter(listed=True)


def games_of(player: Collection[int], viewer: Collection[int]) -> QuerySet[Record]:
    """Each is given by all their ids. An unlisted game shows only to those who played it."""
    theirs = Record.objects.filter(_played_by(player))
    return theirs if player == viewer else theirs.filter(Q(listed=True) | _played_by(viewer))


def players_history(
    player: Collection[int], viewer: Collection[int], game: str = "", number: str = ""
) -> dict[str, Any]:
    """Counted from their seats, since for a join Postgres would read every record on the site."""
    seats = SeatRecord.objects.filter(player__in=player)
    if player != viewer:
        shared = SeatRecord.objects.filter(player__in=viewer).values("record")
        seats = seats.filter(Q(of_its_record("listed")) | Q(record__in=shared))
    if game:
        seats = seats.alias(game=of_its_record("game")).filter(game=game)
    total = seats.values("record").distinct().count()
    return history(games_of(player, viewer), game, number, total=total)


def of_its_record(column: str) -> Subquery:
    """For a query of seats. Each is looked up by its key, so the site's size doesn't matter."""
    return Subquery(Record.objects.filter(pk=OuterRef("record")).values(column))


def history(
    records: QuerySet[Record],
    game: str = "",
    number: str = "",
    size: int = PAGE_SIZE,
    total: int | None = None,
) -> dict[str, Any]:
    if game:
        records = records.filter(game=game)
    page = page_of(records.order_by("-pk"), number, size, total)
    return {"games": describe(page), **position(page)}


def describe(records: Iterable[Record]) -> list[dict[str, Any]]:
    records = list(records)
    seats = SeatRecord.objects.select_related("player__merged_into").order_by("seat")
    sources = Game.objects.only("options", "seats", "practice")
    prefetch_related_objects(records, Prefetch("seats", seats), Prefetch("source", sources))
    offered = catalog()
    return [_game(record, offered) for record in records]


def _played_by(ids: Collection[int]) -> Q:
    return Q(pk__in=SeatRecord.objects.filter(player__in=ids).values("record"))


def _game(record: Record, offered: dict[str, Any]) -> dict[str, Any]:
    stored = list(record.seats.all())
    seats = list(map(_seat, stored, labels_of(record, stored)))
    why = _why_unrated(record, stored)
    # A game from outside can be taken away, and its records stay.
    engine = engines().get(record.game)
    chosen = {at: seat.get("color") for at, seat in enumerate(record.source.seats)}
    colors = worn([chosen.get(row.seat) for row in stored])
    for seat, row, color in zip(seats, stored, colors, strict=True):
        seat["color"] = color
        if row.bot:
            seat["avatar"] = portrait(given_name(record.source.seats, row))
        own = WHY_UNRATED.get(row.why_unrated) or why
        own = own or (None if row.rating is not None else WHY_UNRATED["guest"])
        seat["why_unrated"] = own and translated(own)
    return {
        "id": record.source_id,
        "url": reverse("replay", args=[record.source_id]),
        "game": record.game,
        "title": translated(engine.title) if engine else record.game,
        "board_name": board_name(offered, record.game, record.source.options),
        "finished_at": record.finished_at,
        "counts": record.counts,
        "exclusion": record.exclusion or None,
        "why_not": translated(record.get_exclusion_display()) or None,
        "hints": record.hints,
        "practice": record.source.practice,
        "rated": why is None,
        "why_unrated": why and translated(why),
        "seats": seats,
    }


def _why_unrated(record: Record, seats: Iterable[SeatRecord]) -> str | None:
    voided = record.exclusion == Record.Exclusion.VOIDED
    if not voided and any(seat.rating is not None for seat in seats):
        return None
    # A game from before ratings had a rule of their own goes by the stats' reason.
    if voided or (record.exclusion and not record.why_unrated):
        return WHY_EXCLUDED[record.exclusion]
    return WHY_UNRATED[record.why_unrated or ("hints" if record.hints else "too_few")]


def _seat(seat: SeatRecord, name: str) -> dict[str, Any]:
    person = Person.of(seat.player) if seat.player else None
    rating = None
    if person and not person.erased and seat.rating is not None and seat.rating_change is not None:
        after = round(seat.rating)
        # The difference of the figures shown, so that a column of them adds up.
        change = after - round(seat.rating - seat.rating_change)
        rating = {"after": after, "change": change, "provisional": seat.provisional}
    return {
        "seat": seat.seat,
        "player": person and person.id,
        "name": name,
        "avatar": person and person.avatar,
        "bot": seat.bot or None,
        "place": seat.place,
        "forfeited": seat.forfeited,
        "score": seat.score,
        "stats": seat.stats,
        "rating": rating,
    }
