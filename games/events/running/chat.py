"""An event's one chat."""

import hashlib
import secrets

from accounts import limits
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import say
from games.events.running.changes import role_of
from games.events.running.entrants import rows_of
from games.models import Entrant, Event, EventMessage
from games.rooms.clock import site_clock
from games.rooms.rules.judge import check_message

KEPT = 200


def post(event: Event, player: Player, text: str, sent_as: str = "") -> None:
    """The same words, sent again under the same id, are said once."""
    states = set(rows_of(event, player).values_list("state", flat=True))
    came = Entrant.State.REMOVED not in states and not states.isdisjoint(("in", "left"))
    if event.closed or not (came or role_of(event, player)):
        raise Refusal("forbidden", say("event.chat_inside_only", "Sign up to join the chat."))
    limits.CHAT.spend(player.pk)
    # Postgres can't store a NUL.
    check_message(text := text.replace("\0", ""))
    key = hashlib.sha256(f"{event.pk} {sent_as or secrets.token_hex()} {text}".encode()).hexdigest()
    said = EventMessage(event=event, player=player, key=key, text=text, at=site_clock().now())
    EventMessage.objects.bulk_create([said], ignore_conflicts=True)
    for oldest in event.chat.order_by("-pk").values_list("pk", flat=True)[KEPT : KEPT + 1]:
        event.chat.filter(pk__lte=oldest).delete()
