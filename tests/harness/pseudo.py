"""A made-up translation of every message, so that a test can tell what went through a catalog.

"Keep {count} tickets." becomes "⟦Ķééþ {count} ţîçķéţš.⟧". It poses as Russian, which has three
plural forms, and in which dates and lists can't be mistaken for English.
"""

import re
import string
from functools import cache

from scripts.messages.finding import everything
from scripts.messages.gathering import catalog_of, save

LANGUAGE = "ru"
ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥîĵķļɱñöþǫŕšţüṽŵẋýžÁƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÜṼŴẊÝŽ"
)
KEPT = re.compile(r"(\{\w+\}|%\(\w+\)s|<[^>]*>|&#?\w+;)")
FORM_MARKS = "¹²³"
"""A plural ends with the mark of its form: for 1 or 21, for 2 to 4, and for 0 or 5 to 20."""

extracted = cache(everything)


def disguised(text, mark=""):
    pieces = KEPT.split(text)
    pieces[::2] = [piece.translate(ACCENTED) for piece in pieces[::2]]
    return f"⟦{''.join(pieces)}{mark}⟧"


def install(data_dir):
    """Adds the language as a host would, so that a server on this folder offers it."""
    for domain, messages in extracted().items():
        catalog = catalog_of(messages, LANGUAGE)
        for message in list(catalog)[1:]:
            if message.pluralizable:
                one, many = message.id
                message.string = tuple(map(disguised, (one, many, many), FORM_MARKS))
            else:
                message.string = disguised(message.id)
        save(catalog, data_dir / "locale" / LANGUAGE / "LC_MESSAGES" / f"{domain}.po")
    return data_dir
