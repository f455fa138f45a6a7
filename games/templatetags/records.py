from collections.abc import Sequence
from typing import Any

from django import template
from django.utils.formats import number_format

from accounts.appearance import initial
from accounts.languages import translated
from accounts.words import say, translatable
from games.admin.overview import overview
from games.records.queries.history import WHY_EXCLUDED

register = template.Library()
register.simple_tag(overview)
register.filter(initial)

ORDINALS = {1: translatable("1st"), 2: translatable("2nd"), 3: translatable("3rd")}


@register.filter
def ordinal(place: int) -> str:
    return translated(ORDINALS.get(place) or say("place.later", "{place}th", place=place))


@register.filter
def why_excluded(exclusion: str) -> str:
    return translated(WHY_EXCLUDED[exclusion])


@register.filter
def figure(number: int) -> str:
    # A profile has hundreds, and most are too short for any language to group their digits.
    written = str(number) if abs(number) < 1000 else number_format(number, force_grouping=True)
    return written.replace("-", "−")


@register.simple_tag
def percentage(part: int, whole: int) -> str:
    number = round(100 * part / whole) if whole else 0
    return translated(say("percentage", "{number}%", number=number))


@register.filter
def magnitude(number: int) -> int:
    """Plural rules are for counts, and a score can be below zero."""
    return abs(number)


@register.filter
def signed(change: int) -> str:
    return figure(change) if change < 0 else f"+{change}"


@register.filter
def seat_of(seats: Sequence[dict[str, Any]], player: int) -> dict[str, Any] | None:
    return next((seat for seat in seats if seat["player"] == player), None)
