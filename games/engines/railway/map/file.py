"""Reads a map's JSON file, in which routes and tickets name their cities.

A field that can't be read is noted and left as None, so that the checks still see all the rest.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from games.engines.railway.map import spelling
from games.engines.railway.map.board import Board, City, Route, Rules, Ticket
from games.engines.railway.map.checks import Entry, MapError, describe, faults_of
from games.engines.railway.map.limits import MOST_BYTES, MOST_ENTRIES, MOST_FIELDS
from games.engines.railway.map.spelling import Misspelt, coordinate, distance, quoted, switch, whole

Reader = Callable[[Any], Any]
Pairs = tuple[tuple[str, Any], ...]
"""A JSON object as it was typed, with any key that it repeats."""

ALSO_SPELT = {"colour": "color", "from": "a", "to": "b"}
MOST_GUESSES = 20
"""Each compares a misspelt name with every city's, which is slow."""


def read_map(path: Path) -> Board:
    """Raises a `MapError` with every fault in the file."""
    try:
        return _Reading().board(_parse(_content(path)))
    except MapError as error:
        raise MapError(*(f"{path.name}: {fault}" for fault in error.faults)) from None


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise MapError(f"it can't be read ({error.strerror}).") from None
    if len(content) > MOST_BYTES:
        raise MapError(f"it is over the limit of {MOST_BYTES:,} bytes. Make it smaller.")
    return content


def _parse(content: bytes) -> Pairs:
    try:
        # Given bytes, json knows UTF-8 from UTF-16, with or without a byte order mark. Numbers
        # stay as they were typed, to be read in the same way with quotes or without.
        data = json.loads(
            content, object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str
        )
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise MapError(f"line {line} is not UTF-8. Save the file as UTF-8.") from None
    except json.JSONDecodeError as error:
        raise MapError(
            f"line {error.lineno}, column {error.colno} is not JSON ({error.msg}). "
            "Look for a missing or trailing comma, a comment or a curly quote."
        ) from None
    except RecursionError:
        raise MapError("its brackets are nested far deeper than a map's.") from None
    if not isinstance(data, tuple):
        raise MapError('a map is one object. Write {"cities": …, "routes": …, "tickets": …}.')
    return data


def _pair(read: Reader) -> Reader:
    def both(value: object) -> tuple[int, int]:
        if not (isinstance(value, list) and len(value) == 2):
            raise Misspelt(f"is {quoted(value)}. Write two numbers, as in [2, 4].")
        return read(value[0]), read(value[1])

    return both


def _objects(key: str) -> Reader:
    def entries(value: object) -> list[Pairs]:
        if not (isinstance(value, list) and all(isinstance(each, tuple) for each in value)):
            raise Misspelt(f'must be a list of objects. Write "{key}": [{{…}}, {{…}}].')
        if len(value) > (most := MOST_ENTRIES[key]):
            raise Misspelt(f"has {len(value):,} entries, over the limit of {most}. Remove some.")
        return value

    return entries


def _object(value: object) -> Pairs:
    if not isinstance(value, tuple):
        raise Misspelt(f"is {quoted(value)}. Write an object, as in {{…}}.")
    return value


READERS: dict[type[msgspec.Struct], dict[str, Reader]] = {
    Board: {key: _objects(key) for key in MOST_ENTRIES}
    | {"title": spelling.text, "width": coordinate, "height": coordinate, "scenery": spelling.text}
    | {"rules": _object, "seats": _pair(whole), "minutes": whole},
    Rules: dict.fromkeys(Rules.__struct_fields__, whole),
    City: {"name": spelling.text, "x": coordinate, "y": coordinate}
    | {"label": _pair(distance), "wrap": switch},
    Route: {"a": spelling.text, "b": spelling.text, "length": whole, "color": spelling.color}
    | {"tunnel": switch, "bend": distance, "ends": _pair(distance), "ferry": spelling.wilds},
    Ticket: {"a": spelling.text, "b": spelling.text, "points": whole, "long": switch},
}
_fields = cache(msgspec.structs.fields)


class _Reading:
    def __init__(self) -> None:
        self._faults: list[str] = []
        self._guesses = 0
        self._exact: dict[str, int] = {}
        self._alike: dict[str, list[str]] = defaultdict(list)

    def board(self, pairs: Pairs) -> Board:
        board, problems = _entry(pairs, Board)
        self._faults += problems
        typed_rules = board["rules"] if isinstance(board["rules"], tuple) else ()
        board["rules"], problems = _entry(typed_rules, Rules)
        self._faults += [f"rules: {problem}" for problem in problems]

        if board["cities"] is None:
            # Every route and ticket would only repeat that its cities are unknown.
            board["routes"] = board["tickets"] = None
        for key, kind in (("cities", City), ("routes", Route), ("tickets", Ticket)):
            if board[key] is not None:
                board[key] = [self._listed(key, kind, *each) for each in enumerate(board[key])]
        _turn_halves_round(board["routes"] or [])

        if faults := [*self._faults, *faults_of(board)]:
            raise MapError(*sorted(faults, key=_place))
        return msgspec.convert(board, Board)

    def _listed(self, key: str, kind: type[msgspec.Struct], index: int, pairs: Pairs) -> Entry:
        entry, problems = _entry(pairs, kind)
        names = [entry["name"]] if kind is City else [entry["a"], entry["b"]]
        if kind is not City:
            entry["a"], entry["b"] = (name and self._city(name, problems) for name in names)
        elif (name := entry["name"]) and name not in self._exact:
            self._exact[name] = index
            self._alike[spelling.folded(name)].append(name)
        self._faults += [f"{describe(key, index, *names)}: {problem}" for problem in problems]
        return entry

    def _city(self, name: str, problems: list[str]) -> int | None:
        alike = [name] if name in self._exact else self._alike.get(spelling.folded(name), [])
        if len(alike) == 1:
            return self._exact[alike[0]]
        if alike:
            choices = " or ".join(map(quoted, alike))
            problems.append(f"{quoted(name)} could be {choices}. Spell it as that city does.")
        else:
            self._guesses += 1
            close = self._guesses <= MOST_GUESSES and spelling.guess(name, self._exact)
            fix = close or 'Use a name from "cities".'
            problems.append(f"there is no city called {quoted(name)}. {fix}")
        return None


def _place(fault: str) -> tuple[int, int]:
    """Puts causes before their effects: the map's own fields, its entries, and then the whole."""
    if entry := re.match(r"(\w+)\[(\d+)\]", fault):
        return list(MOST_ENTRIES).index(entry[1]), int(entry[2])
    return -1 if fault.startswith(('"', "rules:")) else len(MOST_ENTRIES), 0


def _entry(pairs: Pairs, kind: type[msgspec.Struct]) -> tuple[Entry, list[str]]:
    """Every field of that kind, and what was wrong with any."""
    readers = READERS[kind]
    if len(pairs) > MOST_FIELDS:
        return dict.fromkeys(readers), [f"{len(pairs):,} fields are over the limit. Remove some."]
    typed, problems = _by_field(pairs, readers)
    entry: Entry = dict.fromkeys(readers)
    for field in _fields(kind):
        value = typed.get(field.name)
        # A spreadsheet's empty cell comes as null or as blank text.
        if value is None or (isinstance(value, str) and not spelling.tidy(value)):
            if field.required:
                problems.append(f'"{field.name}" is missing. Add it.')
            else:
                entry[field.name] = field.default
            continue
        try:
            entry[field.name] = readers[field.name](value)
        except Misspelt as error:
            problems.append(f'"{field.name}" {error}')
    return entry, problems


def _by_field(pairs: Pairs, fields: Mapping[str, Reader]) -> tuple[Entry, list[str]]:
    typed: Entry = {}
    problems = []
    for key, value in pairs:
        word = spelling.folded(spelling.tidy(key))
        if (field := ALSO_SPELT.get(word, word)) not in fields:
            fix = spelling.guess(key, fields) or f"The fields are {', '.join(fields)}."
            problems.append(f"{quoted(key)} is not a field here. {fix}")
        elif field in typed:
            problems.append(f'"{field}" is given twice. Remove one.')
        else:
            typed[field] = value
    return typed, problems


def _turn_halves_round(routes: list[Entry]) -> None:
    """A double route may be typed there and back, but its halves are kept running the same way."""
    seen = set()
    for route in routes:
        if (route["b"], route["a"]) in seen and None not in (route["a"], route["b"]):
            route["a"], route["b"] = route["b"], route["a"]
            route["bend"] = route["bend"] and -route["bend"]
            route["ends"] = route["ends"] and route["ends"][::-1]
        seen.add((route["a"], route["b"]))
