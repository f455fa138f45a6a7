"""Opening an event, changing its plan, and running it again."""

from contextlib import suppress
from typing import Annotated, Any

import msgspec
from django.db import IntegrityError, transaction
from msgspec.structs import asdict

from accounts.models import Player
from accounts.refusals import Refusal, busy
from accounts.words import say, say_count
from games.events import notices
from games.events.running.changes import changing, require_runner, require_unfinished
from games.models import Entrant, Event
from games.rooms.bots import site_bots
from games.rooms.clock import site_clock
from games.rooms.rules.seating import require_level
from games.rooms.state.setup.options import PUBLIC_TURN_TIMER, new_setup
from games.rooms.store.rooms import CODE_TRIES, random_code

CODE_LENGTH = 6
MOST_ROUNDS = 20
LONGEST_TITLE = 60
FIXED_ONCE_STARTED = ("game", "duplicate")


class Plan(msgspec.Struct, frozen=True):
    game: str
    rounds: int = 3
    options: dict[str, Any] | None = None
    title: str = ""
    table_size: Annotated[int, msgspec.Meta(ge=2, le=100)] | None = None
    bots: str | None = None
    duplicate: bool = False
    by_standing: bool = False
    final: bool = False
    automatic: bool | None = None
    """By default, if it is a league."""


def plan_of(event: Event) -> dict[str, Any]:
    plan = {name: getattr(event, name) for name in Plan.__struct_fields__}
    return plan | {"bots": event.bots or None}


def open_event(organiser: Player, plan: Plan, previous: Event | None = None) -> Event:
    fields = _checked(plan) | {"attended_at": site_clock().now(), "previous": previous}
    for _ in range(CODE_TRIES):
        with suppress(IntegrityError), transaction.atomic():
            return Event.objects.create(
                code=random_code(CODE_LENGTH), organiser=organiser, **fields
            )
    raise busy()


def replan(event_id: int, player: Player, plan: Plan) -> None:
    fields = _checked(plan)
    with changing(event_id) as event:
        require_runner(event, player)
        require_unfinished(event)
        if event.round and any(getattr(event, name) != fields[name] for name in FIXED_ONCE_STARTED):
            why = say("event.plan_fixed", "The game and duplicate play are fixed after the start.")
            raise Refusal("illegal", why)
        under_way = event.status == Event.Status.PLAYING
        in_final = event.round > event.rounds
        shape = (plan.rounds, plan.final)
        if shape != (event.rounds, event.final) and (
            in_final or plan.rounds < event.round or sum(shape) + under_way <= event.round
        ):
            why = say("event.rounds_played", "Those rounds have already been played.")
            raise Refusal("illegal", why)
        for name, value in fields.items():
            setattr(event, name, value)
        if not event.automatic:
            event.next_at = None
        elif event.status == Event.Status.BETWEEN_ROUNDS and event.next_at is None:
            event.next_at = site_clock().now()


def run_again(event_id: int, player: Player) -> Event:
    """Whoever asks organises it. Asking twice gives the same one."""
    with changing(event_id) as event:
        require_runner(event, player)
        if event.status != Event.Status.FINISHED or event.closed:
            why = say("event.not_finished", "Only an event that has finished can be run again.")
            raise Refusal("illegal", why)
        if again := Event.objects.filter(previous=event).first():
            return again
        again = open_event(player, Plan(**plan_of(event)), previous=event)
        came = event.entrants.filter(state__in=(Entrant.State.IN, Entrant.State.LEFT))
        people = {each.player.current for each in came.select_related("player__merged_into")}
        Entrant.objects.bulk_create(
            Entrant(event=again, player=person, state=Entrant.State.INVITED)
            for person in people
            if not (person.banned or person.erased)
        )
        notices.invite(again)
        return again


def _checked(plan: Plan) -> dict[str, Any]:
    # Never rated, since an organiser who plays can remove a rival or end their table.
    options = {"turn_timer": PUBLIC_TURN_TIMER, **(plan.options or {}), "friendly": True}
    setup = new_setup(plan.game, "private", options | {"hints": False})
    if not 1 <= plan.rounds <= MOST_ROUNDS:
        why = say("event.bad_rounds", "Choose from 1 to {most} rounds.", most=MOST_ROUNDS)
        raise Refusal("malformed", why)
    if plan.table_size not in (None, *setup.seats):
        why = say(
            "event.bad_table_size",
            "A table on this board seats from {fewest} to {most}.",
            fewest=setup.seats[0],
            most=setup.seats[-1],
        )
        raise Refusal("malformed", why)
    if plan.bots:
        require_level(site_bots(), plan.game, plan.bots)
    automatic = setup.room_options.is_slow if plan.automatic is None else plan.automatic
    return asdict(plan) | {
        "options": setup.options,
        "title": _title(plan.title),
        "bots": plan.bots or "",
        "automatic": automatic,
    }


def _title(typed: str) -> str:
    if len(title := " ".join(typed.replace("\0", "").split())) > LONGEST_TITLE:
        why = say_count(
            "event.title_too_long",
            "A title can be at most {count} character.",
            "A title can be at most {count} characters.",
            LONGEST_TITLE,
        )
        raise Refusal("malformed", why)
    return title
