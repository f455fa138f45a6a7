"""Reads a map's JSON file, in which routes and tickets name their cities."""

import difflib
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, get_args

import msgspec

from games.engines.railway.map_board import Board, City, Route, RouteColor, Rules, Ticket
from games.engines.railway.map_checks import MapError, check_board, describe

T = TypeVar("T", Board, City, Route, Rules, Ticket)
Entry = dict[str, Any]


def read_map(path: Path) -> Board:
    with _at(path.name):
        data = _parse(path.read_bytes())
        cities = _cities(_entries(data, "cities"))
        if isinstance(data.get("rules"), dict):
            with _at("rules"):
                data["rules"] = _convert(data["rules"], Rules)
        board = _convert(
            {
                **data,
                "cities": cities,
                "routes": [*_links(_entries(data, "routes"), Route, cities)],
                "tickets": [*_links(_entries(data, "tickets"), Ticket, cities)],
            },
            Board,
        )
        check_board(board)
    return board


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except MapError as error:
        raise MapError(f"{place}: {error}") from None


def _parse(content: bytes) -> Entry:
    try:
        # Given bytes, json knows UTF-8 from UTF-16, with or without a byte order mark.
        data = json.loads(content, object_pairs_hook=_entry)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise MapError(f"line {line} is not UTF-8. Save the file as UTF-8.") from None
    except json.JSONDecodeError as error:
        raise MapError(
            f"line {error.lineno}, column {error.colno} is not JSON ({error.msg}). "
            "Look for a missing or trailing comma, a comment or a curly quote."
        ) from None
    if not isinstance(data, dict):
        raise MapError('a map is one object. Write {"cities": …, "routes": …, "tickets": …}.')
    return data


def _entry(pairs: list[tuple[str, Any]]) -> Entry:
    entry: Entry = {}
    for key, value in pairs:
        if key in entry:
            start = _quoted(entry)[:60]
            raise MapError(f'"{key}" is given twice in {start}. Remove one.')
        entry[key] = _tidy(value) if isinstance(value, str) else value
    return entry


def _entries(data: Entry, key: str) -> list[Entry]:
    entries = data.get(key)
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise MapError(f'"{key}" must be a list of objects. Write "{key}": [{{…}}, {{…}}].')
    return entries


def _tidy(text: str) -> str:
    """Names that look the same are the same, however an editor spelled their accents or spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _cities(entries: list[Entry]) -> list[City]:
    cities: list[City] = []
    for i, entry in enumerate(entries):
        with _at(describe("cities", i, entry.get("name") or "no name")):
            city = _convert(entry, City)
            if not city.name or any(other.name == city.name for other in cities):
                raise MapError("every city needs a name of its own. Rename or remove this one.")
            cities.append(city)
    return cities


def _links(entries: list[Entry], kind: type[T], cities: list[City]) -> Iterator[T]:
    names = [city.name for city in cities]
    for i, entry in enumerate(entries):
        ends = {end: entry[end] for end in "ab" if end in entry}
        with _at(describe(f"{kind.__name__.lower()}s", i, *ends.values())):
            numbers = {end: _number(name, names) for end, name in ends.items()}
            yield _convert(entry | numbers, kind)


def _number(name: object, names: list[str]) -> int:
    if not isinstance(name, str) or name not in names:
        fix = _guess(str(name), names) or 'Use a name from "cities".'
        raise MapError(f"there is no city called {_quoted(name)}. {fix}")
    return names.index(name)


def _guess(word: str, choices: list[str]) -> str | None:
    folded = {choice.casefold(): choice for choice in choices}
    close = difflib.get_close_matches(word.casefold(), folded, n=1)
    return f'Did you mean "{folded[close[0]]}"?' if close else None


def _convert(entry: Entry, kind: type[T]) -> T:
    fields = list(kind.__struct_fields__)
    for key in entry:
        if key not in fields:
            fix = _guess(key, fields) or f"The fields are {', '.join(fields)}."
            raise MapError(f'"{key}" is not a field here. {fix}')
    colors = get_args(RouteColor)
    if (color := entry.get("color", "grey")) not in colors:
        raise MapError(f"{_quoted(color)} is not a colour. Use one of {', '.join(colors)}.")
    try:
        # Spreadsheets and drawing programs write 200 as "200" or 200.0.
        return msgspec.convert(entry, kind, strict=False)
    except msgspec.ValidationError as error:
        raise MapError(re.sub(r" - at `\$\.(.*)`", r" for `\1`", f"{error}.")) from None
