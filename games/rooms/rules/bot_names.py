"""Naming a bot as it sits down. The name goes into the log, and is its own from then on."""

import secrets
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from accounts.appearance import looks
from games.rooms.state.entries import BotAdded, Entry, Started
from games.rooms.state.table import Table


def named(table: Table, made: Sequence[Entry], people: Iterable[str]) -> list[Entry]:
    """These entries, with a name for each bot that they bring. None looks like another bot's or
    like one of `people`'s. A bot for which the game has none left goes by its number."""
    dealt = [seat for entry in made if isinstance(entry, Started) for seat in entry.seats]
    if not dealt and not any(isinstance(entry, BotAdded) for entry in made):
        return list(made)
    taken = {look for name in people for look in looks(name)}
    seated = {seat.name for seat in (*table.seats, *dealt)}
    cast = table.setup.engine.bot_names
    free = [name for name in cast if name not in seated and taken.isdisjoint(looks(name))]
    names = iter(secrets.SystemRandom().sample(free, len(free)))

    def with_names(entry: Entry) -> Entry:
        if isinstance(entry, BotAdded):
            return replace(entry, name=next(names, None))
        if isinstance(entry, Started):
            seats = (
                replace(seat, name=next(names, None))
                if seat.bot and not seat.name and seat not in table.seats
                else seat
                for seat in entry.seats
            )
            return replace(entry, seats=tuple(seats))
        return entry

    return list(map(with_names, made))
