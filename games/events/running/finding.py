"""Finding an event by its code, and the events that a player has."""

from django.db.models import Q

from accounts import limits
from accounts.identity import ids_of
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import say
from games.models import Entrant, Event

MOST_LISTED = 20


def find_event(typed: str, address: str, player: Player | None) -> Event:
    code = "".join(filter(str.isalnum, typed)).upper()
    if (event := Event.objects.filter(code=code).first()) is None:
        limits.WRONG_CODES.spend(address)
        raise Refusal("not_found", say("event.no_such_code", "There is no event with that code."))
    # Someone who has guessed too often mustn't learn when a guess is right.
    try:
        limits.WRONG_CODES.check(address)
    except Refusal:
        ids = ids_of(player)
        if event.organiser_id not in ids and not event.entrants.filter(player__in=ids).exists():
            raise
    return event


def events_of(player: Player) -> list[tuple[Event, str | None]]:
    """The latest unfinished ones that they organise, are in or are invited to, with their state."""
    ids, over = player.ids(), Event.Status.FINISHED
    own = Entrant.objects.filter(
        player__in=ids, state__in=(Entrant.State.IN, Entrant.State.INVITED)
    )
    states = dict(own.exclude(event__status=over).values_list("event", "state"))
    found = Event.objects.filter(Q(pk__in=list(states)) | Q(organiser__in=ids)).exclude(status=over)
    return [(event, states.get(event.pk)) for event in found.order_by("-pk")[:MOST_LISTED]]
