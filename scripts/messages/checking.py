"""What a shipped catalog must be: complete, current, and true to its English."""

import gettext
import re
from collections.abc import Iterator

from babel.messages.catalog import Catalog, Message

from railway_rivals.config.catalogs import MARKUP, PARAMETERS, forms_of

COUNT = {"{count}", "%(count)s"}


def faults(catalog: Catalog, template: Catalog) -> Iterator[str]:
    """`template` holds the source's messages."""
    theirs = {_name(each): each for each in catalog if each.id}
    for wanted in template:
        if wanted.id:
            found = theirs.pop(_name(wanted), None)
            for fault in _faults_of(found, wanted, catalog) if found else ["is missing"]:
                yield f"{_quoted(wanted)} {fault}"
    for stale in [*theirs.values(), *catalog.obsolete.values()]:
        yield f"{_quoted(stale)} is no longer in the source"


def _name(message: Message) -> tuple[str | None, ...]:
    return message.context, *forms_of(message.id)


def _quoted(message: Message) -> str:
    return f"“{forms_of(message.id)[0]}”" + (f" ({message.context})" if message.context else "")


def _faults_of(message: Message, wanted: Message, catalog: Catalog) -> Iterator[str]:
    english, forms = forms_of(message.id), forms_of(message.string)
    if message.fuzzy:
        yield "is fuzzy"
        return
    if not all(form.strip() for form in forms):
        yield "is not translated"
        return
    in_template = any(file.endswith(".html") for file, _ in wanted.locations)
    allowed = set(PARAMETERS.findall(" ".join(english)))
    for index, form in enumerate(forms):
        model, needed = english[-1], set(PARAMETERS.findall(english[-1]))
        if message.pluralizable and _is_only_for_one(index, catalog):
            model = english[0]
            needed = needed.intersection(PARAMETERS.findall(model)) - COUNT
        given = set(PARAMETERS.findall(form))
        yield from (f"lacks {each}" for each in sorted(needed - given))
        yield from (f"adds {each}" for each in sorted(given - allowed))
        if sorted(MARKUP.findall(form)) != sorted(MARKUP.findall(model)) or not _nests(form):
            yield "has other tags or straight quotes than its English"
        if in_template and "%" in PARAMETERS.sub("", form).replace("%%", ""):
            yield "has a % that is not written %%"


def _is_only_for_one(form: int, catalog: Catalog) -> bool:
    """French says 0 as it says 1, and Russian 21, so there the number can't be left out."""
    form_of = gettext.c2py(catalog.plural_expr)
    return [count for count in range(112) if form_of(count) == form] == [1]


def _nests(text: str) -> bool:
    opened = []
    for closing, name in re.findall(r"<(/?)(\w+)", text):
        if not closing:
            opened.append(name)
        elif opened[-1:] == [name]:
            opened.pop()
        else:
            return False
    return True
