"""How text looks to a reader, by Unicode's own data."""

import threading
import unicodedata
from functools import lru_cache
from pathlib import Path

import msgspec
import regex
from cachetools import cached
from confusable_homoglyphs.utils import path as data_file

# Unicode calls these two symbols, though they have no ink.
BLANK = r"\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}"
UNSEEN = rf"\p{{Default_Ignorable_Code_Point}}\p{{Cc}}\p{{Cf}}\p{{Cs}}{BLANK}"

_UNSEEN = regex.compile(f"[{UNSEEN}]")
_INK = regex.compile(rf"[^{UNSEEN}\p{{Mark}}\p{{Separator}}]")
_GRAPHEME = regex.compile(r"\X")


def graphemes(text: str) -> list[str]:
    """What a reader would call its characters: a flag is one, as is a letter with its accents."""
    return _GRAPHEME.findall(text)


def initial(name: str) -> str:
    return "".join(graphemes(name)[:1]).upper()


def is_visible(text: str) -> bool:
    return _INK.search(text) is not None


@lru_cache(maxsize=20_000)
def looks(text: str) -> frozenset[str]:
    """Two texts can be taken for each other if they have one of these in common.

    It takes more than one, since "Ian" passes both for "lan" and for "ian", which are not alike.
    """
    seen = " ".join(_UNSEEN.sub("", text).split())
    plain = unicodedata.normalize("NFKC", seen)
    return frozenset(
        _skeleton(_skeleton(each).casefold()) for each in (seen, plain, plain.casefold())
    )


def _skeleton(text: str) -> str:
    """As in Unicode Technical Standard #39."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_prototypes()))


class _Lookalike(msgspec.Struct, gc=False):
    c: str


# With a condition, or each request of a first crowd would build its own.
@cached({}, condition=threading.Condition())
def _prototypes() -> dict[int, str]:
    # Importing the library's own copy of this table would keep 10 MB for good.
    table = Path(data_file("confusables.json")).read_bytes()
    pairs = msgspec.json.decode(table, type=dict[str, tuple[_Lookalike, ...]])

    # It lists each pair both ways round, and wraps right-to-left letters in direction marks.
    alike: dict[str, set[str]] = {}
    for text, others in pairs.items():
        group = alike.setdefault(_UNSEEN.sub("", text), set())
        group.update(_UNSEEN.sub("", other.c) for other in others)

    def rank(text: str) -> tuple[int, int, str]:
        return -len(alike[text]), -len(text), text

    # Every lookalike is paired with its prototype alone, so that is the one with the most pairs.
    return {
        ord(text): min([text, *others], key=rank)
        for text, others in alike.items()
        if len(text) == 1
    }
