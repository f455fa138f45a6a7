"""Events on the pages of the packages below them."""

from django import template
from django.db.models import Count, Q

from accounts.identity import ids_of
from accounts.models import Player
from games.events.running.finding import events_of
from games.models import Entrant, Event

register = template.Library()

RESULTS_SHOWN = 20


@register.simple_tag
def results_of(player: Player, viewer_id: int | None) -> list[Entrant]:
    """An event's link lets anyone in, so it is shown only to those who were there."""
    ids = ids_of(_player(viewer_id))
    shared = Entrant.objects.filter(player__in=ids).values("event")
    results = Entrant.objects.filter(
        player__in=player.ids(), rank__isnull=False, event__closed=False
    )
    results = results.filter(Q(event__in=shared) | Q(event__organiser__in=ids))
    counted = results.annotate(ranked=Count("event__entrants__rank")).select_related("event")
    return list(counted.order_by("-event")[:RESULTS_SHOWN])


@register.simple_tag
def open_events(player_id: int | None) -> list[tuple[Event, str | None]]:
    player = _player(player_id)
    return events_of(player) if player else []


def _player(player_id: int | None) -> Player | None:
    return Player.objects.filter(pk=player_id).first() if player_id else None
