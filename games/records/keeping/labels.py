"""What a finished game's seats are called: the same as at its table, until someone is renamed."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from accounts import identity
from accounts.identity import Person
from accounts.languages import translated
from accounts.names import Labels
from games.models import Game, LogEntry, Record, SeatRecord
from games.rooms.live.presence import bot_name
from games.rooms.state.entries import About, Entry, Seat
from games.rooms.state.roll import Roll


def number_namesakes(record: Record, seats: Sequence[SeatRecord]) -> None:
    """Fills in each seat's `namesake`, from its room's log."""
    room, sat = Game.objects.values_list("room", "seats").get(pk=record.source_id)
    # The row's time is rounded to a microsecond.
    until = record.finished_at.timestamp() + 1e-3
    rows = LogEntry.objects.filter(room=room, at__lte=until).exclude(kind="moved").order_by("n")
    arrivals: dict[int, float] = {}
    for at, data in rows.values_list("at", "data"):
        if isinstance(entry := msgspec.json.decode(data, type=Entry), About):
            arrivals.setdefault(entry.player, at)
    for seat in seats:
        if seat.player_id:
            arrivals.setdefault(seat.player_id, until)
    bots = sorted(_bot_name(sat, seat) for seat in seats if seat.bot)
    given = Roll(identity.people(arrivals)).call(arrivals, bots)
    for seat in seats:
        seat.namesake = given[seat.player_id].number if seat.player_id else 1


def labels_of(record: Record, seats: Sequence[SeatRecord]) -> list[str]:
    labels = _labels(record, seats)
    # An older record has no numbers, and its log is worth reading only if two seats are alike.
    if seats[0].namesake is None and labels != [_name(record, seat) for seat in seats]:
        number_namesakes(record, seats)
        return _labels(record, seats)
    return labels


def _labels(record: Record, seats: Sequence[SeatRecord]) -> list[str]:
    def renamed_since(seat: SeatRecord) -> float:
        named_at = Person.of(seat.player).named_at if seat.player else 0
        return named_at if named_at > record.finished_at.timestamp() else 0

    labels, given = Labels(), {}
    for seat in sorted(seats, key=lambda seat: (renamed_since(seat), seat.namesake or 0)):
        number = 1 if renamed_since(seat) else seat.namesake or 1
        given[seat.seat] = labels.give(_name(record, seat), number).text
    return [given[seat.seat] for seat in seats]


def _name(record: Record, seat: SeatRecord) -> str:
    if seat.player is None:
        return _bot_name(record.source.seats, seat)
    player = seat.player.current
    return translated(player.name) if player.erased else player.name


def given_name(sat: Sequence[Mapping[str, Any]], seat: SeatRecord) -> str | None:
    """A bot's own name, if it had one. `sat` is its game's `seats`."""
    return sat[seat.seat].get("name") if seat.seat < len(sat) else None


def _bot_name(sat: Sequence[Mapping[str, Any]], seat: SeatRecord) -> str:
    return bot_name(Seat(bot=seat.bot, number=seat.bot_number, name=given_name(sat, seat)))
