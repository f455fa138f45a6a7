"""A room as a moderator sees it. It is folded from the log with no rules, so no secret is made."""

from datetime import UTC, datetime
from typing import Any

from accounts import identity
from games.engines.catalog import engines
from games.models import Presence, Room
from games.rooms.live.presence import bot_name
from games.rooms.state import entries
from games.rooms.store import log


def glance(room: Room) -> dict[str, Any]:
    logged = log.read(room.pk)
    table = log.table_of(logged)
    present = set(Presence.live().filter(room_id=room.pk).values_list("visitor", flat=True))
    mentioned = {each.entry.player for each in logged if isinstance(each.entry, entries.About)}
    people = identity.people(mentioned | present)
    deleted = {each.entry.n for each in logged if isinstance(each.entry, entries.Unsaid)}
    start = max((each.n for each in logged if isinstance(each.entry, entries.Started)), default=0)
    engine = engines().get(table.setup.game)
    return {
        "table": table,
        "game_title": engine.title if engine else table.setup.game,
        "people": people,
        "moves": sum(isinstance(each.entry, entries.Moved) for each in logged[start:]),
        "last_active": _moment(logged[-1].at),
        "seats": [
            {
                "seat": seat,
                "person": people.get(seat.player or 0),
                "bot_name": bot_name(seat),
                "connected": seat.holder in present,
            }
            for seat in table.seats
        ],
        "others": [
            (player, person)
            for player, person in people.items()
            if player in present and player not in table.people
        ],
        "chat": {
            each.n: {
                "at": _moment(each.at),
                "person": people[each.entry.player],
                "text": each.entry.text,
                "deleted": each.n in deleted,
            }
            for each in logged
            if isinstance(each.entry, entries.Said)
        },
        "finished": room.games.order_by("finished_at").values("id", "game", "finished_at"),
    }


def _moment(at: float) -> datetime:
    return datetime.fromtimestamp(at, UTC)
