"""The static files of games from outside: stand-ins for those that they lack, and their address."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files.storage import FileSystemStorage

from games.engines.catalog import from_outside

STAND_INS = {
    "css/{key}.css": "any-game/styles.css",
    "images/{key}.svg": "any-game/poster.svg",
    "images/{key}-unfurl.jpg": "images/railway-unfurl.jpg",
}


def _stand_ins() -> dict[str, str]:
    return {
        name.format(key=key): ours for key in from_outside() for name, ours in STAND_INS.items()
    }


class _StandIns(FileSystemStorage):
    def path(self, name: str) -> str:
        return str(finders.find(_stand_ins()[name]))


class StandInFinder(finders.BaseFinder):
    """It comes last among the finders, so a game's own file is always preferred."""

    def find(self, path: str, find_all: bool = False, **deprecated: Any) -> Any:
        if path not in _stand_ins():
            return []
        return [_StandIns().path(path)] if find_all else _StandIns().path(path)

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, Any]]:
        return ((name, _StandIns()) for name in _stand_ins())


def renew_static_url() -> None:
    """Browsers keep static files for ever, so their address must change whenever one does. The
    settings can see to that only for the site's own, as they know of no game from outside."""
    if not from_outside():
        return
    digest = hashlib.blake2b(digest_size=6)
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + b"\0" + Path(storage.path(name)).read_bytes())
    settings.STATIC_URL = f"{settings.STATIC_URL}{digest.hexdigest()}/"
