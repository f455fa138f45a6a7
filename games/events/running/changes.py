"""The lock that makes each step of an event happen once, and who may take the steps."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from django.db import transaction
from django.dispatch import Signal

from accounts.identity import ids_of
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import say
from games.models import Event
from games.rooms.state.setup.options import Setup, new_setup

Role = Literal["organiser", "deputy"]

stepped = Signal()
"""Sent with `event`, inside its transaction, when a round has started or ended."""


@contextmanager
def changing(event_id: int) -> Iterator[Event]:
    """The event as it is now, which is saved afterwards unless a refusal is raised."""
    with transaction.atomic():
        event = Event.objects.select_for_update(no_key=True).get(pk=event_id)
        yield event
        event.edition += 1
        event.save()


def role_of(event: Event, player: Player | None) -> Role | None:
    ids = ids_of(player)
    if event.organiser_id in ids:
        return "organiser"
    return "deputy" if event.deputy_id in ids else None


def require_runner(event: Event, player: Player) -> None:
    if role_of(event, player) is None:
        why = say("event.runners_only", "Only the organiser or their deputy can do that.")
        raise Refusal("forbidden", why)


def require_unfinished(event: Event) -> None:
    if event.status == Event.Status.FINISHED:
        raise Refusal("illegal", say("event.finished", "This event has finished."))


def setup_of(event: Event) -> Setup:
    """Refuses if its map has gone."""
    return new_setup(event.game, "private", event.options)
