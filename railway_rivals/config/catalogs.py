"""Finds the languages on offer, and compiles their `.po` files as the settings are loaded, so that
neither a release nor a host needs the gettext tools."""

import hashlib
import re
import shutil
from pathlib import Path

from django.conf.locale import LANG_INFO
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import to_language
from filelock import FileLock

DOMAINS = ("django", "djangojs")
PARAMETERS = re.compile(r"\{\w+\}|%\(\w+\)s")
MARKUP = re.compile(r'<[^>]*>|["<]')


def find(*folders: Path) -> dict[str, Path]:
    """Each `.po` file by its place under a folder. A later folder's replaces an earlier one's."""
    return {
        file.relative_to(folder).as_posix(): file
        for folder in folders
        for domain in DOMAINS
        for file in sorted(folder.glob(f"*/LC_MESSAGES/{domain}.po"))
    }


def languages(found: dict[str, Path]) -> list[tuple[str, str]]:
    """English first, each named as its own speakers name it."""
    codes = sorted({to_language(place.partition("/")[0]) for place in found} - {"en"})
    return [(code, LANG_INFO.get(code, {}).get("name_local", code)) for code in ["en", *codes]]


def compiled(found: dict[str, Path], data_dir: Path) -> list[Path]:
    """The folders for `LOCALE_PATHS`: none, or one whose name changes when any catalog does."""
    if not found:
        return []
    digest = hashlib.blake2b(digest_size=6)
    for place, file in found.items():
        digest.update(place.encode() + b"\0" + file.read_bytes())
    folder = data_dir / "compiled-locale" / digest.hexdigest()
    with FileLock(data_dir / "locale.lock"):
        if not folder.exists():
            partial = folder.with_name("partial")
            if partial.exists():
                shutil.rmtree(partial)
            for place, file in found.items():
                _compile(file, (partial / place).with_suffix(".mo"))
            partial.rename(folder)
    return [folder]


def _compile(source: Path, target: Path) -> None:
    # Only here, since most starts compile nothing.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import PoFileError, read_po

    try:
        with source.open("rb") as file:
            catalog = read_po(file, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise ImproperlyConfigured(f"{source} can't be read: {error}") from None
    for message in list(catalog)[1:]:
        forms = forms_of(message.string)
        if message.fuzzy or not all(forms):
            # Left in, a plural with a form missing would be shown as nothing.
            catalog.delete(message.id, message.context)
        elif stray := _additions(" ".join(forms_of(message.id)), " ".join(forms)):
            raise ImproperlyConfigured(
                f"{source}, line {message.lineno}: the English has no {min(stray)}"
            )
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as file:
        write_mo(file, catalog)


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _additions(english: str, translation: str) -> set[str]:
    """Templates trust a translation as they do their own HTML, so it may add no tag or quote."""
    return {
        each
        for pattern in (PARAMETERS, MARKUP)
        for each in set(pattern.findall(translation)) - set(pattern.findall(english))
    }
