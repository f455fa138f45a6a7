from collections.abc import Sequence
from typing import Any

from django import template

from accounts.appearance import initial
from games.admin.overview import overview

register = template.Library()
register.simple_tag(overview)
register.filter(initial)

ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


@register.filter
def ordinal(place: int) -> str:
    return ORDINALS.get(place, f"{place}th")


@register.filter
def figure(number: int) -> str:
    return f"{number:,}".replace("-", "−")


@register.filter
def signed(change: int) -> str:
    return figure(change) if change < 0 else f"+{change}"


@register.filter
def seat_of(seats: Sequence[dict[str, Any]], player: int) -> dict[str, Any] | None:
    return next((seat for seat in seats if seat["player"] == player), None)
