"""The browser's catalog, as scripts that a page in any language but English loads first.

A table has few bytes to spare, so the catalog comes in parts, and without its English. `table` is
for every page, `pages` for all but a room's, and each game has a part of its own.
"""

import json
import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import int_to_base36
from django.utils.translation.trans_real import DjangoTranslation
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from games.templatetags.words import catalog_edition, catalog_url

TABLE, PAGES = "table", "pages"
AT_A_TABLE = ("pages/site.js", "pages/room.js", "pages/old-browser.js", "shell/**/*.js")
# It is written for browsers that can't work out a tag.
READS_ENGLISH = "pages/old-browser.js"
STRING = re.compile(r'"([^"\n]*)"')
COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)


@require_safe
def script(request: HttpRequest, edition: str, language: str, part: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES) or part not in strings_by_part():
        raise Http404
    # During an upgrade, a page may come from a process whose catalogs are not this one's.
    is_current = edition == catalog_edition()
    return HttpResponse(
        _scripts(language, catalog_edition())[part],
        content_type="text/javascript; charset=utf-8",
        headers={
            "Cache-Control": "max-age=31536000, immutable" if is_current else "no-store",
            "Content-Language": language,
        },
    )


def tag(key: str) -> str:
    """Stands for a message's English: its FNV-1a hash, as `shell/words.js` works it out."""
    hashed = 0x811C9DC5
    for letter in key:
        hashed = (hashed ^ ord(letter)) * 0x01000193 % 2**32
    return int_to_base36(hashed >> 1)


@cache
def _scripts(language: str, edition: str) -> dict[str, str]:
    """`edition` only keeps catalogs apart."""
    reader = JavaScriptCatalog()
    folders = [str(each) for each in settings.LOCALE_PATHS]
    reader.translation = DjangoTranslation(language, "djangojs", folders)
    catalog = reader.get_catalog()
    shared = {each for each, keys in Counter(map(tag, catalog)).items() if keys > 1}
    in_english = _strings(_scripts_folder() / READS_ENGLISH)
    parts: dict[str, dict[str, object]] = {part: {} for part in strings_by_part()}
    for key, words in catalog.items():
        for part in _parts_for(key.rpartition("\x04")[2]):
            parts[part][key if key in in_english or tag(key) in shared else tag(key)] = words
    games = {part: catalog_url(language, part) for part in parts if part not in (TABLE, PAGES)}
    # The first is in the JavaScript of 1999, for the notice that an old browser is shown.
    return {
        TABLE: f"var siteCatalog = {{messages: {_json(parts.pop(TABLE))}, games: {_json(games)}, "
        f"formOf: function (n) {{ return Number({reader.get_plural() or 0}); }}}};",
        **{
            part: f"Object.assign(siteCatalog.messages, {_json(messages)});"
            for part, messages in parts.items()
        },
    }


def _parts_for(english: str) -> list[str]:
    """A message that is not found, such as one of a game from outside, goes to every page."""
    found = [part for part, strings in strings_by_part().items() if english in strings]
    return [TABLE] if TABLE in found or not found else found


@cache
def strings_by_part() -> dict[str, set[str]]:
    strings: dict[str, set[str]] = defaultdict(set)
    for file, part in parts_by_file().items():
        strings[part] |= _strings(file)
    return dict(strings)


def parts_by_file() -> dict[Path, str]:
    folder = _scripts_folder()
    parts = dict.fromkeys(folder.rglob("*.js"), PAGES)
    for game in folder.glob("*/game.js"):
        parts |= dict.fromkeys(game.parent.rglob("*.js"), game.parent.name)
    waiting = [file for pattern in AT_A_TABLE for file in folder.glob(pattern)]
    while waiting:
        if parts.get(file := waiting.pop()) == PAGES:
            parts[file] = TABLE
            imports = (each for each in _strings(file) if re.fullmatch(r"\..*\.js", each))
            waiting += [(file.parent / each).resolve() for each in imports]
    return parts


def _scripts_folder() -> Path:
    return Path(settings.SITE_DIR, "static", "js").resolve()


def _strings(file: Path) -> set[str]:
    return set(STRING.findall(COMMENT.sub("", file.read_text(encoding="utf-8"))))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
