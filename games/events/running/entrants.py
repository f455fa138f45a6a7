"""Coming, going and being sent away, and who runs the event."""

from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts.membership import guest_merged
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import say, say_count
from games.events.running.changes import changing, require_runner, require_unfinished, role_of
from games.models import Entrant, Event
from games.rooms.clock import site_clock
from games.rooms.state.entries import Kicked, Left
from games.rooms.store import arranged

MOST_PEOPLE = 200
# With those who have gone, who keep their rows in the standings.
MOST_EVER = 2 * MOST_PEOPLE
UNATTENDED_SECONDS = 300


def rows_of(event: Event, player: Player) -> QuerySet[Entrant]:
    """More than one only if they signed up both as a guest and as the account that it joined."""
    return event.entrants.filter(player__in=player.current.ids())


def seatable(event: Event) -> list[Entrant]:
    rows = event.entrants.filter(state=Entrant.State.IN).select_related("player__merged_into")
    return [row for row in rows if not (row.player.current.banned or row.player.current.erased)]


def join(event_id: int, player: Player) -> None:
    """A latecomer is seated from the next round."""
    with changing(event_id) as event:
        require_unfinished(event)
        own = list(rows_of(event, player))
        states = {row.state for row in own}
        if Entrant.State.REMOVED in states:
            raise Refusal("forbidden", say("event.removed", "You were removed from this event."))
        if Entrant.State.IN in states:
            return
        full = event.entrants.filter(state=Entrant.State.IN).count() >= MOST_PEOPLE
        if full or (not own and event.entrants.count() >= MOST_EVER):
            why = say_count(
                "event.full",
                "This event is full. It holds {count} person.",
                "This event is full. It holds {count} people.",
                MOST_PEOPLE,
            )
            raise Refusal("illegal", why)
        row = own[0] if own else Entrant(event=event, player=player)
        row.state = Entrant.State.IN
        row.save()


def leave(event_id: int, player: Player) -> None:
    """They keep their points, and may join again. It also declines an invitation."""
    with changing(event_id) as event:
        require_unfinished(event)
        own = rows_of(event, player).exclude(state=Entrant.State.REMOVED)
        # A speaker or a deputy stays in the list, where the organiser can act on them.
        ids = player.current.ids()
        if event.round or event.deputy_id in ids or event.chat.filter(player__in=ids).exists():
            own.filter(state=Entrant.State.INVITED).delete()
            own.update(state=Entrant.State.LEFT)
        else:
            own.delete()
        _unseat(event, player, Left)


def remove(event: Event, player: Player) -> None:
    """For good. Under the event's lock."""
    rows_of(event, player).update(state=Entrant.State.REMOVED)
    ids = player.current.ids()
    if event.deputy_id in ids:
        event.deputy = None
    event.chat.filter(player__in=ids).delete()
    _unseat(event, player, Kicked)


def send_away(event_id: int, runner: Player, player_id: int) -> None:
    with changing(event_id) as event:
        require_runner(event, runner)
        require_unfinished(event)
        player = _entered(event, player_id)
        if role_of(event, player) == "organiser" or player == runner:
            why = say("event.cant_remove", "You can't remove the organiser, or yourself.")
            raise Refusal("forbidden", why)
        remove(event, player)


def name_deputy(event_id: int, caller: Player, player_id: int | None) -> None:
    """The organiser names anyone who has signed up. If nobody is running the event, any of them
    may step in."""
    with changing(event_id) as event:
        require_unfinished(event)
        now = site_clock().now()
        since = unattended_from(event)
        steps_in = player_id == caller.pk and since is not None and since <= now
        if not steps_in and role_of(event, caller) != "organiser":
            raise Refusal(
                "forbidden", say("event.organiser_only", "Only the organiser can do that.")
            )
        event.deputy = None if player_id is None else _entered(event, player_id, Entrant.State.IN)
        event.attended_at = now


def unattended_from(event: Event) -> float | None:
    """When a player may step in, unless someone who runs the event looks in first."""
    stuck = event.status == Event.Status.BETWEEN_ROUNDS and event.next_at is None
    # In a league, a whole turn.
    waits = max(UNATTENDED_SECONDS, int(event.options["turn_timer"]))
    return event.attended_at + waits if stuck else None


def _entered(event: Event, player_id: int, *states: str) -> Player:
    player = Player.objects.filter(pk=player_id).first()
    rows = rows_of(event, player) if player else Entrant.objects.none()
    if player is None or not rows.filter(state__in=states or Entrant.State.values).exists():
        raise Refusal("illegal", say("event.not_entered", "They haven't signed up for this event."))
    return player.current


def _unseat(event: Event, player: Player, how: type[Left | Kicked]) -> None:
    own = set(rows_of(event, player).values_list("pk", flat=True))
    for table in event.tables.filter(over=False):
        if not own.isdisjoint(table.seats):
            arranged.unseat(table.room_id, player.current.ids(), how)


@receiver(guest_merged)
def _keep_one_place(account: Player, **_: Any) -> None:
    """Someone who signed up twice goes on under the first. The other keeps what it has won."""
    theirs = Entrant.objects.filter(player__in=account.ids())
    open_events = theirs.exclude(event__status=Event.Status.FINISHED).values_list(
        "event", flat=True
    )
    for event_id in sorted(set(open_events)):
        with changing(event_id) as event:
            own = rows_of(event, account)
            removed = own.filter(state=Entrant.State.REMOVED).exists()
            spare = list(own.filter(state=Entrant.State.IN))[0 if removed else 1 :]
            own.filter(pk__in=[row.pk for row in spare]).update(state=Entrant.State.LEFT)
