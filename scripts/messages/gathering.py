import io
import re
from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from scripts.messages.finding import Found

# Babel fills a header that nobody has written with a placeholder, and can't be told to omit it.
UNWRITTEN = re.compile(
    rb'^"[\w-]+: .*(EMAIL@ADDRESS|YEAR-MO-DA|LL@li\.org).*\n| VERSION(?=\\n")', re.MULTILINE
)


def catalog_of(messages: Iterable[Found], locale: str | None = None) -> Catalog:
    """With nothing translated. A locale brings its plural rule."""
    catalog = Catalog(locale, header_comment="", project="Railway Rivals", fuzzy=False)
    for found in messages:
        catalog.add(
            (found.text, found.plural) if found.plural else found.text,
            locations=[(found.file, found.line)],
            auto_comments=[found.note] if found.note else [],
            context=found.context,
        )
    return catalog


def save(catalog: Catalog, path: Path) -> None:
    written = io.BytesIO()
    # Line numbers would change with every edit.
    write_po(written, catalog, width=100, include_lineno=False, ignore_obsolete=True)
    header, gap, messages = written.getvalue().partition(b"\n\n")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(UNWRITTEN.sub(b"", header) + gap + messages)
