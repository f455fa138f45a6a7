"""What any map must be for a game on it to work.

The checks take a board as plain data, and pass over whatever is None because it couldn't be read.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

import msgspec

from games.engines.railway.map import limits
from games.engines.railway.map.board import Board
from games.engines.railway.map.spelling import quoted, shown

Entry = dict[str, Any]

TICKETS_EACH = 3
"""What each player is offered at the start, beside a long one."""
ALIKE_IN_HALVES = ("a", "length", "tunnel", "ferry", "bend", "ends")


class MapError(ValueError):
    """A map that can't be played. Each line of the message names a place and its fix."""

    @property
    def faults(self) -> list[str]:
        return [str(fault) for fault in self.args]

    def __str__(self) -> str:
        return "\n".join(self.faults)


def describe(key: str, index: int, *names: str | None) -> str:
    """An entry of a map's file: `routes[7] (Denver to Omaha)`."""
    return f"{key}[{index}] ({' to '.join(shown(name or 'no name') for name in names)})"


def check_board(board: Board) -> None:
    if faults := list(faults_of(msgspec.to_builtins(board))):
        raise MapError(*faults)


def faults_of(board: Entry) -> Iterator[str]:
    yield from _heading(board)
    yield from (f"rules: {problem}" for problem in _out_of_range(board["rules"]))
    yield from _each(board, "cities", _city)
    yield from _each(board, "routes", _route)
    yield from _each(board, "tickets", _ticket)
    if board["tickets"] is not None and board["seats"]:
        yield from _ticket_deck(
            board["tickets"], min(max(board["seats"]), limits.RANGES["seats"][1])
        )
    if board["routes"] is not None:
        yield from _network(board)
        yield from _routes_owned(board)


def _out_of_range(entry: Entry) -> Iterator[str]:
    for field, value in entry.items():
        if field in limits.RANGES and value is not None:
            least, most = limits.RANGES[field]
            numbers = [value] if isinstance(value, int) else list(value)
            if not all(least <= number <= most for number in numbers):
                typed = numbers if numbers[1:] else value
                yield f'"{field}" is {typed}. Use {least} to {most}.'


def _too_long(entry: Entry, field: str) -> Iterator[str]:
    if (length := len(entry[field] or "")) > limits.LONGEST_NAME:
        yield f'"{field}" has {length:,} characters, over the limit of {limits.LONGEST_NAME}.'


def _heading(board: Entry) -> Iterator[str]:
    yield from _out_of_range(board)
    yield from _too_long(board, "title")
    if (seats := board["seats"]) and seats[0] > seats[1]:
        yield f'"seats" is {list(seats)}. Give the fewest players first.'
    if (scenery := board["scenery"]) and not re.fullmatch(r"\w[\w .-]{0,80}", scenery):
        yield f'"scenery" is {quoted(scenery)}. Give only the name of a file in static/maps/.'


def _each(
    board: Entry, key: str, problems: Callable[[Entry, Entry, list[Entry]], Iterator[str]]
) -> Iterator[str]:
    for i, entry in enumerate(board[key] or ()):
        for problem in (*_out_of_range(entry), *problems(board, entry, board[key][:i])):
            ends = [entry] if key == "cities" else [_end(board, entry[end]) for end in "ab"]
            yield f"{describe(key, i, *(city['name'] for city in ends))}: {problem}"


def _end(board: Entry, city: int | None) -> Entry:
    return {"name": "?"} if city is None else board["cities"][city]


def _city(board: Entry, city: Entry, earlier: list[Entry]) -> Iterator[str]:
    yield from _too_long(city, "name")
    if city["name"] and any(other["name"] == city["name"] for other in earlier):
        yield "every city needs a name of its own. Rename or remove this one."
    x, y, width, height = city["x"], city["y"], board["width"], board["height"]
    if None in (x, y):
        return
    if None not in (width, height) and not (0 < x < width and 0 < y < height):
        yield (
            f"({x}, {y}) is off the {width} by {height} board. "
            'Move it, or raise "width" and "height".'
        )
    if under := [other["name"] for other in earlier if (other["x"], other["y"]) == (x, y)]:
        yield f"it stands on {shown(under[0] or 'another city')}. Move one of them."


def _same_cities(link: Entry, earlier: list[Entry]) -> list[Entry]:
    ends = {link["a"], link["b"]}
    return [] if None in ends else [other for other in earlier if {other["a"], other["b"]} == ends]


def _loop(link: Entry) -> Iterator[str]:
    if link["a"] == link["b"] is not None:
        yield "it ends where it starts. Change one city."


def _route(board: Entry, route: Entry, earlier: list[Entry]) -> Iterator[str]:
    yield from _loop(route)
    ferry, length, wilds = route["ferry"] or 0, route["length"], board["rules"]["wilds"]
    if length and ferry > length > 0:
        yield f'its ferry needs {ferry} wilds, and its length is {length}. Lower "ferry".'
    elif wilds is not None and ferry > wilds >= 0:
        yield f'its ferry needs {ferry} wilds, and the deck has {wilds}. Lower "ferry".'
    halves = _same_cities(route, earlier)
    if len(halves) > 1:
        yield "two routes join these cities already. Remove this one."
    elif halves:
        for field in ALIKE_IN_HALVES:
            if None not in (both := {halves[0][field], route[field]}) and len(both) > 1:
                yield f'the halves of a double route may differ only in colour. Match "{field}".'


def _ticket(board: Entry, ticket: Entry, earlier: list[Entry]) -> Iterator[str]:
    yield from _loop(ticket)
    if _same_cities(ticket, earlier):
        yield "another ticket joins these cities. Remove one."


def _ticket_deck(tickets: list[Entry], seats: int) -> Iterator[str]:
    long = sum(bool(ticket["long"]) for ticket in tickets)
    if (count := len(tickets) - long) < (needed := TICKETS_EACH * seats):
        kind = "tickets that are not long" if long else "tickets"
        yield f"a full table needs {needed} {kind}, and there are {count}. Add {needed - count}."
    if 0 < long < seats:
        yield f"a full table needs {seats} long tickets, and there are {long}. Add {seats - long}."


def _network(board: Entry) -> Iterator[str]:
    cities = board["cities"]
    groups = [{city} for city in range(len(cities))]
    neighbours: dict[int, set[int]] = defaultdict(set)
    for a, b in ((route["a"], route["b"]) for route in board["routes"]):
        if None not in (a, b):
            neighbours[a].add(b)
            neighbours[b].add(a)
            joined = groups[a] | groups[b]
            for city in joined:
                groups[city] = joined

    # No route can reach a city with no name, or the second of a name, and each has its own fault.
    names = Counter(city["name"] for city in cities)
    main = max(groups, key=len, default=set())
    apart = [city["name"] for i, city in enumerate(cities) if i not in main]
    if apart := [shown(name) for name in apart if name and names[name] == 1]:
        yield f"no route joins {', '.join(apart)} to the rest of the map. Add one."
    for city, others in neighbours.items():
        if len(others) > limits.MOST_NEIGHBOURS:
            yield (
                f"{describe('cities', city, cities[city]['name'])}: routes join it to "
                f"{len(others)} cities, over the limit of {limits.MOST_NEIGHBOURS}. Remove some."
            )


def _routes_owned(board: Entry) -> Iterator[str]:
    lengths = {(route["a"], route["b"]): route["length"] for route in board["routes"]}
    spent = list(accumulate(sorted(length for length in lengths.values() if length)))
    trains, most = board["rules"]["trains"], limits.MOST_ROUTES_OWNED
    if trains and len(spent) > most and trains >= spent[most]:
        yield (
            f"rules: {trains} trains would let one player own over {most} routes, which is the "
            f"limit. Use at most {spent[most] - 1}, or lengthen the shortest routes."
        )
