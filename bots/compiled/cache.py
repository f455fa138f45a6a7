"""Where compiled code is kept between runs: never beside the source, which may be read-only."""

import hashlib
import importlib
import importlib.metadata
import os
import shutil
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

UNUSED_SECONDS = 30 * 24 * 3600


def user_folder() -> Path:
    return platformdirs.user_cache_path("railway-rivals", appauthor=False) / "compiled"


@cache
def folder() -> Path:
    """The first of these that can be written to."""
    data = os.environ.get("DATA_DIR", "").strip()
    choices = (
        os.environ.get("NUMBA_CACHE_DIR"),
        data and Path(data).expanduser() / "compiled",
        user_folder(),
    )
    for choice in map(Path, filter(None, choices)):
        with suppress(OSError):
            choice.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=choice).close()
            return choice
    return Path(tempfile.mkdtemp(prefix="railway-rivals-"))


def keep_compiled(package: str) -> None:
    """Call with `__name__` in the `__init__.py` of a package that uses `njit(cache=True)`.

    numba notices a change to a function's own file, but not to a function or a constant that it
    takes from another. So each release, and each state of the package and of its compiler's
    options, gets a folder of its own.
    """
    digest = hashlib.sha256(importlib.metadata.version("railway-rivals").encode())
    sources = sorted(Path(importlib.import_module(package).__path__[0]).rglob("*.py"))
    for source in (*sources, Path(__file__).with_name("jit.py")):
        digest.update(source.read_bytes())
    ours = folder() / f"{package}-{digest.hexdigest()[:16]}"
    ours.mkdir(parents=True, exist_ok=True)
    os.utime(ours)
    for other in folder().glob(f"{package}-*"):
        # Another process may be clearing it too.
        with suppress(FileNotFoundError):
            if other.stat().st_mtime < time.time() - UNUSED_SECONDS:
                shutil.rmtree(other, ignore_errors=True)
    importlib.import_module("numba.core.config").CACHE_DIR = str(ours)  # type: ignore[attr-defined]
