"""Static files with no build step: one prefix that changes whenever any file does, so that
relative module imports are versioned too.

ServeStatic does the serving. Django's manifest storage can't do the versioning: it gives up on
modules that import each other, and can't follow a path that is worked out as the page runs, as a
game's is. `collectstatic` would be a step to run before `serve`, into one folder for all releases.
"""

import gzip
import hashlib
import shutil
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.contrib.staticfiles import finders
from filelock import FileLock
from servestatic import ServeStaticASGI

COMPRESSIBLE = {".css", ".js", ".json", ".svg"}
CONDITIONS = {b"range", b"if-none-match", b"if-modified-since"}
# A file's address changes with it, and these would add 11 KB to a table's first load.
VALIDATORS = {b"etag", b"last-modified"}
# Processes of the last few releases may still be serving from the same DATA_DIR.
RELEASES_KEPT = 3


def tree_hash(folder: Path) -> str:
    # Django's version stands for the admin's files.
    digest = hashlib.blake2b(django.__version__.encode(), digest_size=6)
    for file in sorted(folder.rglob("*")):
        if file.is_file():
            digest.update(file.relative_to(folder).as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()


class StaticFiles(ServeStaticASGI):  # type: ignore[misc]
    """Remembers its plain answers. ServeStatic starts a thread to read each file, and a first
    visit to a table asks for over a hundred: a tenth of a second of CPU, beside the moves."""

    def __init__(self, application: Any) -> None:
        super().__init__(
            application,
            root=_collected(),
            prefix=settings.STATIC_URL,
            add_headers_function=_brief_headers,
            # Only our own pages fetch these, and the header would add 5 KB to a table's first load.
            allow_all_origins=False,
        )
        self._answers: dict[tuple[str, bool], list[Any]] = {}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        if (
            scope["path"] not in self.files
            or scope["method"] != "GET"
            or CONDITIONS & headers.keys()
        ):
            await super().__call__(scope, receive, send)
            return
        key = scope["path"], b"gzip" in headers.get(b"accept-encoding", b"")
        if key not in self._answers:
            events = []

            async def keep(event: Any) -> None:
                events.append(event)

            plain = [(b"accept-encoding", b"gzip")] if key[1] else []
            await super().__call__({**scope, "headers": plain}, receive, keep)
            start, *chunks = events
            start["headers"] = [each for each in start["headers"] if each[0] not in VALIDATORS]
            body = b"".join(chunk["body"] for chunk in chunks)
            self._answers[key] = [start, {"type": "http.response.body", "body": body}]
        for event in self._answers[key]:
            await send(event)


def _brief_headers(headers: Any, path: str, url: str) -> None:
    """Each byte here is sent over 150 times for a table."""
    headers["Cache-Control"] = "max-age=31536000, immutable"
    # A module is always UTF-8, and the others are read as their page is.
    if path.endswith((".css", ".js")):
        headers["Content-Type"] = headers["Content-Type"].partition(";")[0]


def _collected() -> Path:
    """This release's files and their compressed twins, in DATA_DIR as the package is read-only."""
    releases: Path = settings.DATA_DIR / "static"
    folder = releases / Path(settings.STATIC_URL).name
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not folder.exists():
            _collect_into(releases / "partial")
            (releases / "partial").rename(folder)
        folder.touch()
        for old in sorted(releases.iterdir(), key=lambda p: p.stat().st_mtime)[:-RELEASES_KEPT]:
            shutil.rmtree(old)
    return folder


def _collect_into(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
    for finder in reversed(list(finders.get_finders())):
        for name, storage in finder.list(None):
            content = Path(storage.path(name)).read_bytes()
            copy = folder / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
            if copy.suffix in COMPRESSIBLE:
                copy.with_name(f"{copy.name}.gz").write_bytes(gzip.compress(content, 6))
