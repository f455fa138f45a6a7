"""Players' names: what is kept of what they type, and how two alike are told apart."""

import unicodedata
from collections.abc import Iterable

from accounts.refusals import Refusal

MAX_NAME = 20

# Invisible format characters go, direction overrides among them. These stay, since Persian, Indic
# scripts and emoji are spelt with them: the two joiners, and the tags of regional flags.
SPELLING_MARKS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
BLANK_LETTERS = {"\u115f", "\u1160", "\u2800", "\u3164", "\uffa0"}


def clean_name(typed: str) -> str:
    kept = "".join(char for char in typed if _is_allowed(char))
    name = " ".join(unicodedata.normalize("NFC", kept).split())[:MAX_NAME].rstrip()
    if not _appearance(name):
        raise Refusal("malformed", "Type a name with at least one letter or symbol.")
    return name


def told_apart(names: Iterable[str]) -> list[str]:
    """The first to use a name keeps it, and later ones get a number."""
    taken: set[str] = set()
    distinct = []
    for name in names:
        shown, number = name, 1
        while (appearance := _appearance(shown)) in taken:
            number += 1
            suffix = f" ({number})"
            shown = name[: MAX_NAME - len(suffix)].rstrip() + suffix
        taken.add(appearance)
        distinct.append(shown)
    return distinct


def _is_allowed(char: str) -> bool:
    if char in "<>" or char in BLANK_LETTERS:
        return False
    return char in SPELLING_MARKS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")


def _appearance(name: str) -> str:
    """The name without the differences that a reader would miss."""
    if name.isascii():
        return name.lower().strip()
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(
        char for char in folded if char not in SPELLING_MARKS and not "\ufe00" <= char <= "\ufe0f"
    ).strip()
