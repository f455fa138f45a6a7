from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from scripts.messages.finding import Found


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
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        # Line numbers would change with every edit.
        write_po(file, catalog, width=100, include_lineno=False, ignore_obsolete=True)
