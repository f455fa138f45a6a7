"""Players' names: what is kept of what they type, and how two alike are told apart."""

import unicodedata
from collections import ChainMap
from collections.abc import Iterable
from typing import NamedTuple

import regex

from accounts.appearance import UNSEEN, graphemes, is_visible, looks
from accounts.refusals import Refusal
from accounts.words import say

MAX_NAME = 20
"""In graphemes."""
MAX_CODE_POINTS = 200
# The longest emoji has ten code points. Many more make a tower of accents.
LONGEST_GRAPHEME = 12

# What can't be seen goes, direction overrides included. Variation selectors stay, and so do the
# two joiners and the tags of flags, since Persian, Indic scripts and emoji are spelt with them.
SPELLING_MARKS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
BLANK_LETTERS = {"\u115f", "\u1160", "\u2800", "\u3164", "\uffa0"}
_UNWANTED = regex.compile(
    rf"[<>]|\L<blank>|(?!\L<marks>|\p{{Variation_Selector}})[{UNSEEN}]",
    blank=BLANK_LETTERS,
    marks=SPELLING_MARKS,
)


def clean_name(typed: str) -> str:
    text = unicodedata.normalize("NFC", _UNWANTED.sub("", typed))
    words = (
        "".join(each[:LONGEST_GRAPHEME] for each in graphemes(word) if is_visible(each))
        for word in text.split()
    )
    if not (name := _cut(" ".join(filter(None, words)), MAX_NAME)):
        raise Refusal(
            "malformed",
            say("account.empty_name", "Type a name with at least one letter or symbol."),
        )
    return name


class Label(NamedTuple):
    text: str
    number: int
    """1 for a name that is shown as it is."""


class Labels:
    """The first to use a name keeps it, and later ones get a number."""

    def __init__(self, after: "Labels | None" = None) -> None:
        """What is given out here is unknown to `after`, whose own labels stay taken."""
        self._taken: ChainMap[str, None] = after._taken.new_child() if after else ChainMap()
        # So that the next of a name needn't try every number again.
        self._last: ChainMap[str, int] = after._last.new_child() if after else ChainMap()

    def give(self, name: str, number: int = 1) -> Label:
        """With that number if it is free, and otherwise the next."""
        if self._is_taken(_numbered(name, number)):
            kin = looks(_numbered(name, 2))
            number = 1 + max(self._last.get(look, 1) for look in kin)
            while self._is_taken(_numbered(name, number)):
                number += 1
            self._last.update(dict.fromkeys(kin, number))
        text = _numbered(name, number)
        self._taken.update(dict.fromkeys(looks(text)))
        return Label(text, number)

    def _is_taken(self, text: str) -> bool:
        return any(look in self._taken for look in looks(text))


def told_apart(names: Iterable[str]) -> list[str]:
    labels = Labels()
    return [labels.give(name).text for name in names]


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})"
    return name if number == 1 else _cut(name, MAX_NAME - len(suffix)) + suffix


def _cut(name: str, length: int) -> str:
    kept = graphemes(name)[:length]
    while sum(map(len, kept)) > MAX_CODE_POINTS:
        kept.pop()
    return "".join(kept).rstrip()
