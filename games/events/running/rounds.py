"""Seating a round, and the other steps that whoever runs an event may take."""

import random

from django.urls import reverse

from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import say, say_count
from games.events.rules.seating import Plan, plan_round, table_sizes
from games.events.running.changes import (
    changing,
    require_runner,
    require_unfinished,
    setup_of,
    stepped,
)
from games.events.running.entrants import rows_of, seatable
from games.events.running.results import finish, take_results
from games.events.running.scores import standings_of
from games.models import Event, EventTable
from games.rooms.state.entries import Arrangement
from games.rooms.store import arranged, deals


def start_next(event_id: int, player: Player, number: int | None = None) -> None:
    """`number` is the round that they mean, so that a late second press starts no other."""
    with changing(event_id) as event:
        require_runner(event, player)
        take_results(event)
        require_unfinished(event)
        _require_no_round_in_play(event)
        if number not in (None, event.round + 1):
            raise Refusal("stale", say("event.other_round", "That round has already been seated."))
        seat_round(event)


def _require_no_round_in_play(event: Event) -> None:
    if event.status == Event.Status.PLAYING:
        why = say("event.round_in_play", "This round's tables are still playing.")
        raise Refusal("illegal", why)


def seat_round(event: Event) -> None:
    setup, people = setup_of(event), {row.pk: row for row in seatable(event)}
    allowed = _people_at_a_table(event)
    if len(people) < (needed := max(2, allowed[0])):
        why = say_count(
            "event.too_few",
            "A round needs at least {count} person.",
            "A round needs at least {count} people.",
            needed,
        )
        raise Refusal("illegal", why)
    event.round += 1
    plan = _plan(event, list(people), allowed)
    deal = deals.new_deal() if event.duplicate else None
    back = Arrangement("event", reverse("event", args=[event.code]))
    for number, entrants in enumerate(plan.tables, 1):
        spare = allowed[-1] - len(entrants) if event.bots and event.round <= event.rounds else 0
        spare = max(spare, setup.seats[0] - len(entrants))
        sitting = [people[each].player.current.pk for each in entrants]
        room = arranged.set_table(setup, [*sitting, *[event.bots] * spare], back, deal)
        seats = [*entrants, *[None] * spare]
        event.tables.create(round=event.round, number=number, room=room, seats=seats)
    if deal:
        runners = [each.current.pk for each in (event.organiser, event.deputy) if each]
        deals.give_passes(deal, [*runners, *(row.player_id for row in people.values())])
    event.byes = [*event.byes, plan.byes]
    event.status, event.next_at = Event.Status.PLAYING, None
    stepped.send(Event, event=event)


def next_tables(event: Event, people: int) -> list[int]:
    """How many people each would have if the next round were seated now."""
    try:
        sizes = table_sizes(people, allowed := _people_at_a_table(event)) if people > 1 else []
    except Refusal:
        return []
    return [min(people, allowed[-1])] if sizes and event.round >= event.rounds else sizes


def _people_at_a_table(event: Event) -> range:
    seats = setup_of(event).seats
    return range(1 if event.bots else seats[0], (event.table_size or seats[-1]) + 1)


def _plan(event: Event, people: list[int], allowed: range) -> Plan:
    tables = list(event.tables.all())
    ranked = [each.entrant for each in standings_of(event, event.entrants.all(), tables)]
    ranked = [each for each in ranked if each in people]
    if event.round > event.rounds:
        # The leader goes first.
        return Plan([ranked[: allowed[-1]]], [])
    earlier, byes = [table.seats for table in tables], [each for one in event.byes for each in one]
    grouped = event.by_standing and event.round > 1
    return plan_round(ranked, allowed, earlier, byes, random.Random(), keep_order=grouped)


def end_table(event_id: int, player: Player, code: str) -> None:
    """By its present scores."""
    with changing(event_id) as event:
        require_runner(event, player)
        table = event.tables.filter(over=False, room__code=code.upper()).first()
        if table is None:
            why = say("event.no_such_table", "No table of this event is playing with that code.")
            raise Refusal("not_found", why)
        _refuse_own_table(event, table, player)
        arranged.call_time(table.room_id)
        take_results(event)


def _refuse_own_table(event: Event, table: EventTable, player: Player) -> None:
    """Or an organiser could stop the game whenever they were ahead."""
    own = set(rows_of(event, player).values_list("pk", flat=True))
    seats = {at for at, entrant in enumerate(table.seats) if entrant in own}
    if seats and not arranged.has_stalled(table.room, except_on=seats):
        why = say(
            "event.own_table",
            "You can end your own table only once it has stalled. Your deputy can end it sooner.",
        )
        raise Refusal("forbidden", why)


def finish_early(event_id: int, player: Player) -> None:
    with changing(event_id) as event:
        require_runner(event, player)
        take_results(event)
        _require_no_round_in_play(event)
        if event.status != Event.Status.FINISHED:
            finish(event)
            stepped.send(Event, event=event)
