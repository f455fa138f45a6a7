"""Names, numbers and colours as people type them. What could mean two things is never guessed."""

import difflib
import json
import re
import unicodedata
from collections.abc import Collection
from typing import get_args

from games.engines.railway.map.board import RouteColor

COLORS = {color: color for color in get_args(RouteColor)} | {"gray": "grey"}
SWITCH = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
LONGEST_QUOTE = 60


class Misspelt(ValueError):
    """A value that can't be read. The message follows the name of its field."""


def tidy(text: str) -> str:
    """Names that look the same are the same, however an editor spelled their accents or spaces."""
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", text)).split())


def folded(word: str) -> str:
    """Without case, accents, spaces or punctuation, so "St. Malo" is "st malo"."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return re.sub("[\\s_.,'‘’`\\-‐-―\u0300-\u036f]", "", letters)


def shown(text: str) -> str:
    """Short, and safe for a terminal or one line of a log."""
    short = text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…"
    return UNPRINTABLE.sub(lambda found: json.dumps(found[0])[1:-1], tidy(short))


def quoted(value: object) -> str:
    if isinstance(value, str):
        return f'"{shown(value)}"'
    if isinstance(value, list | tuple):
        return "a list" if isinstance(value, list) else "an object"
    return json.dumps(value)


def guess(word: str, choices: Collection[str]) -> str | None:
    by_case = {choice.casefold()[:LONGEST_QUOTE]: choice for choice in choices}
    close = difflib.get_close_matches(word.casefold()[:LONGEST_QUOTE], by_case, n=1)
    return f"Did you mean {quoted(by_case[close[0]])}?" if close else None


def text(value: object) -> str:
    if not isinstance(value, str):
        raise Misspelt(f"is {quoted(value)}. Write it as text, in quotes.")
    if UNPRINTABLE.search(tidied := tidy(value)):
        raise Misspelt(f"is {quoted(value)}, which has a character that can't be shown. Remove it.")
    return tidied


def color(value: object) -> str:
    if found := COLORS.get(folded(text(value))):
        return str(found)
    choices = ", ".join(get_args(RouteColor))
    raise Misspelt(f"is {quoted(value)}, which is not a colour. Use one of {choices}.")


def switch(value: object) -> bool:
    if isinstance(value, str | bool) and (word := tidy(str(value)).lower()) in SWITCH:
        return SWITCH[word]
    raise Misspelt(f"is {quoted(value)}. Use true or false.")


def whole(value: object) -> int:
    if not (number := _number(value)).is_integer():
        raise Misspelt(f"is {quoted(value)}. Use a whole number.")
    return int(number)


def distance(value: object) -> int:
    """Drawing programs give fractions of a unit, which nobody can see."""
    return round(_number(value))


def coordinate(value: object) -> int:
    """Only these run into thousands, which some people mark with a point."""
    return round(_number(value, thousands=".,"))


def wilds(value: object) -> int:
    said = SWITCH.get(tidy(str(value)).lower()) if isinstance(value, str | bool) else None
    if said is None or str(value).strip() == "1":
        return whole(value)
    if said:
        raise Misspelt(f"is {quoted(value)}, which doesn't say how many wilds. Give the number.")
    return 0


def _number(value: object, thousands: str = ",") -> float:
    typed = tidy(value).replace("−", "-") if isinstance(value, str) else ""
    if both := re.fullmatch(f"(-?[1-9])[{thousands}]([0-9]{{3}})", typed):
        units, rest = both.groups()
        raise Misspelt(
            f"is {quoted(value)}, which could be {units}{rest} or about {units}. Write which."
        )
    if re.fullmatch(r"-?[1-9] [0-9]{3}", typed):
        typed = typed.replace(" ", "")
    if not re.fullmatch(r"[-+]?[0-9]{1,9}([.,][0-9]{0,30})?([eE][-+]?[0-9]{1,2})?", typed):
        raise Misspelt(f"is {quoted(value)}. Use a plain number of at most nine digits.")
    return float(typed.replace(",", "."))
