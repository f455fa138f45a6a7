"""An event as its routes give it. docs/developers/protocol/events.md describes each field."""

import threading
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from cachetools import TTLCache, cached
from django.urls import reverse
from django.utils.translation import get_language

from accounts import identity
from accounts.identity import Person
from accounts.languages import translated
from accounts.models import Player
from accounts.names import told_apart
from games.catalog import board_name, catalog
from games.engines.catalog import engines
from games.events.rules.standings import Standing
from games.events.running.changes import role_of
from games.events.running.entrants import rows_of, seatable, unattended_from
from games.events.running.planning import plan_of
from games.events.running.rounds import next_tables
from games.events.running.scores import is_sealed, standings_of
from games.models import Entrant, Event, EventTable
from games.rooms.clock import site_clock
from games.rooms.store import arranged, deals
from games.rooms.store.progress import progress_of

# A change raises the edition. Only a new name waits this long.
KEPT_SECONDS = 5
MESSAGES_SHOWN = 50
STATE_ORDER = (Entrant.State.REMOVED, Entrant.State.IN, Entrant.State.LEFT, Entrant.State.INVITED)


def describe(event: Event, viewer: Player | None, site_url: str) -> dict[str, Any]:
    return summary(event, site_url) | _shared(event) | pulse(event, viewer)


def summary(event: Event, site_url: str) -> dict[str, Any]:
    engine = engines().get(event.game)
    return plan_of(event) | {
        "code": event.code,
        "url": site_url + reverse("event", args=[event.code]),
        "title": event.title,
        "game_title": translated(engine.title) if engine else event.game,
        "board_name": board_name(catalog(), event.game, event.options),
        "status": event.status,
        "round": event.round,
        "closed": event.closed,
        "created_at": event.created_at,
    }


def pulse(event: Event, viewer: Player | None) -> dict[str, Any]:
    """What can change without the edition, or differs by viewer."""
    playing = list(event.tables.filter(room__status="playing", over=False).select_related("room"))
    own = list(rows_of(event, viewer)) if viewer else []
    states, ids = {row.state for row in own}, {row.pk for row in own}
    sitting = (table.room for table in playing if not ids.isdisjoint(table.seats))
    table = next((room.code for room in sitting if viewer and arranged.sits_at(room, viewer)), None)
    others = [each.room for each in playing if each.room.code != table]
    progress = progress_of([each.room for each in playing])
    messages = event.chat.select_related("player__merged_into").order_by("-pk")[:MESSAGES_SHOWN]
    return {
        "edition": event.edition,
        "status": event.status,
        "now": site_clock().now(),
        "next_at": event.next_at,
        "unattended_from": unattended_from(event),
        "you": {
            "player": viewer and viewer.pk,
            "role": role_of(event, viewer),
            "state": next((state for state in STATE_ORDER if state in states), None),
            "table": table,
            "may_watch": bool(others and event.options["spectators"])
            and deals.may_look(others[0], viewer),
        },
        "progress": {each.room.code: progress.get(each.room_id) for each in playing},
        "chat": [
            {"n": said.pk, "player": said.player.current.pk, "text": said.text, "at": said.at}
            for said in reversed(messages)
        ],
    }


@cached(
    TTLCache(64, KEPT_SECONDS),
    key=lambda event: (event.code, event.edition, get_language()),
    condition=threading.Condition(),
)
def _shared(event: Event) -> dict[str, Any]:
    entrants = list(event.entrants.all())
    tables = list(event.tables.select_related("room"))
    runners = [each for each in (event.organiser_id, event.deputy_id) if each]
    found = identity.people([*runners, *(row.player_id for row in entrants)])
    ids = {row.pk: found[row.player_id].id for row in entrants}
    states = {ids[row.pk]: row.state for row in sorted(entrants, key=_least_telling)}
    people = {found[event.organiser_id].id: found[event.organiser_id]}
    people |= {ids[row.pk]: found[row.player_id] for row in entrants}
    rounds = [[each for each in tables if each.round == n + 1] for n in range(event.round)]
    described = [[_table(event, table, ids) for table in each] for each in rounds]
    again = Event.objects.filter(previous=event).values_list("code", flat=True).first()
    return {
        "organiser": found[event.organiser_id].id,
        "deputy": found[event.deputy_id].id if event.deputy_id else None,
        "people": _people(list(people.values()), states),
        "tables": described[-1] if described else [],
        "earlier": described[:-1],
        "byes": [ids[each] for each in event.byes[-1]] if event.byes else [],
        "standings": [_standing(row, ids) for row in standings_of(event, entrants, tables)],
        "next_tables": next_tables(event, len(seatable(event))),
        "again": again,
    }


def _least_telling(row: Entrant) -> int:
    return -STATE_ORDER.index(row.state)


def _people(people: Sequence[Person], states: Mapping[int, str]) -> list[dict[str, Any]]:
    names = told_apart(translated(each.name) if each.erased else each.name for each in people)
    return [
        person.public() | {"name": name, "state": states.get(person.id)}
        for person, name in zip(people, names, strict=True)
    ]


def _table(event: Event, table: EventTable, ids: Mapping[int, int]) -> dict[str, Any]:
    known = table.result if table.result and not is_sealed(event, table) else None
    results = known or [(None, None)] * len(table.seats)
    return {
        "code": table.room.code or table.room.former_code,
        "number": table.number,
        "players": [ids[each] for each in table.seats if each],
        "seats": [
            {"player": entrant and ids[entrant], "place": place, "score": score}
            for entrant, (place, score) in zip(table.seats, results, strict=True)
        ],
        "over": table.over,
        "game_id": table.game_id if known else None,
    }


def _standing(row: Standing, ids: Mapping[int, int]) -> dict[str, Any]:
    return {
        "player": ids[row.entrant],
        "rank": row.rank,
        "points": _figure(row.points),
        "by_round": list(map(_figure, row.by_round)),
        "same_seat": _figure(row.same_seat),
        "wins": row.wins,
        "rivals": _figure(row.rivals),
        "score": row.score,
        "final_place": row.final_place,
    }


def _figure(exact: Fraction | None) -> float | None:
    return None if exact is None else round(float(exact), 2)
