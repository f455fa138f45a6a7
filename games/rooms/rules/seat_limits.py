"""Judging whether a table fits its board, and who makes way when it doesn't."""

from collections.abc import Sequence

from accounts.refusals import Refusal
from accounts.words import as_message, say_count
from games.engines.contract import AnyEngine
from games.rooms.state import entries
from games.rooms.state.entries import Entry
from games.rooms.state.table import Table


def require_enough(engine: AnyEngine, allowed: range, seats: int) -> None:
    if seats >= allowed[0]:
        return
    if allowed[0] == engine.min_seats:
        why = say_count(
            "room.too_few",
            "{game} needs {count} player. Add a bot?",
            "{game} needs {count} players. Add a bot?",
            allowed[0],
            game=as_message(engine.title),
        )
    else:
        why = say_count(
            "room.too_few_for_board",
            "This board needs {count} player. Add a bot?",
            "This board needs {count} players. Add a bot?",
            allowed[0],
        )
    raise Refusal("illegal", why)


def require_room(engine: AnyEngine, allowed: range, seats: int) -> None:
    if seats <= allowed[-1]:
        return
    if allowed[-1] == engine.max_seats:
        why = say_count(
            "room.too_many",
            "{game} seats {count}. Free a seat first.",
            "{game} seats {count}. Free a seat first.",
            allowed[-1],
            game=as_message(engine.title),
        )
    else:
        why = say_count(
            "room.too_many_for_board",
            "This board seats {count}. Free a seat first.",
            "This board seats {count}. Free a seat first.",
            allowed[-1],
        )
    raise Refusal("illegal", why)


def make_way(table: Table, most: int, willing_to_lose: Sequence[int]) -> list[Entry]:
    """As few as will do: bots, the latest first, and then these people in their order."""
    bots = [at for at, seat in enumerate(table.seats) if seat.bot]
    people = [p for p in dict.fromkeys(willing_to_lose) if p in table.people and p != table.host]
    going: list[Entry] = [*map(entries.BotRemoved, reversed(bots)), *map(entries.Unseated, people)]
    return going[: max(0, len(table.seats) - most)]
