"""The queue itself. Everyone in it keeps asking, so it needs no background job."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import Player
from games.models import Queue, QueuePlace, Rating
from games.quick_match.matching import Waiter, tables
from games.records.keeping import elo
from games.rooms.clock import site_clock
from games.rooms.state.setup.options import new_setup
from games.rooms.store import arranged

HERE_SECONDS = 6
PLACE_KEPT_SECONDS = 600


def present() -> QuerySet[QueuePlace]:
    here = QueuePlace.objects.filter(room=None, here_until__gt=site_clock().now())
    return here.filter(player__banned=False, player__erased=False, player__merged_into=None)


def join(player: Player, game: str) -> QueuePlace | None:
    """Joining again keeps their place, and the table that it has led to."""
    new_setup(game, "public", {})
    with _locked() as now:
        place = _place_of(player)
        if place is None or (place.room is None and place.game != game):
            held = Rating.objects.filter(player=player, game=game).values_list("rating", flat=True)
            fresh = {"game": game, "rating": held.first() or elo.START, "since": now}
            QueuePlace.objects.update_or_create(player=player, defaults=fresh | {"here_until": now})
        return _look(player, now)


def ask(player: Player) -> QueuePlace | None:
    if not QueuePlace.objects.filter(player=player).exists():
        return None
    with _locked() as now:
        return _look(player, now)


def step_away(player: Player) -> None:
    """They keep their place, but aren't seated until they ask again."""
    with _locked() as now:
        QueuePlace.objects.filter(player=player).update(here_until=now)


def leave(player: Player) -> QueuePlace | None:
    """Too late once they have a table, and then it gives their place."""
    with _locked():
        QueuePlace.objects.filter(player=player, room=None).delete()
        return _place_of(player)


@contextmanager
def _locked() -> Iterator[float]:
    with transaction.atomic():
        Queue.objects.select_for_update().get_or_create(pk=1)
        now = site_clock().now()
        QueuePlace.objects.filter(room=None, here_until__lt=now - PLACE_KEPT_SECONDS).delete()
        yield now


def _place_of(player: Player) -> QueuePlace | None:
    """One that led to a table lasts for as long as they play there."""
    place = QueuePlace.objects.filter(player=player).select_related("room").first()
    room = place.room if place else None
    if room is None or (room.status == "playing" and arranged.sits_at(room, player)):
        return place
    QueuePlace.objects.filter(player=player).delete()
    return None


def _look(player: Player, now: float) -> QueuePlace | None:
    place = _place_of(player)
    if place and place.room is None:
        QueuePlace.objects.filter(pk=place.pk).update(here_until=now + HERE_SECONDS)
        _seat(place.game, now)
        place.refresh_from_db()
    return place


def _seat(game: str, now: float) -> None:
    setup = new_setup(game, "public", {})
    rows = present().filter(game=game).values_list("player", "rating", "since")
    waiting = [Waiter(player, rating, now - since) for player, rating, since in rows]
    for table in tables(waiting, setup.seats):
        people = [each.player for each in random.SystemRandom().sample(table, len(table))]
        QueuePlace.objects.filter(player__in=people).update(room=arranged.set_table(setup, people))
