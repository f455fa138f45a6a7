"""Whether numba works here, found out without importing it."""

import hashlib
import importlib.util
import subprocess
import sys
from functools import cache
from pathlib import Path

from bots.compiled.cache import folder

PACKAGES = "numba", "llvmlite", "numpy"
IMPORT_SECONDS = 60


@cache
def obstacle() -> str | None:
    """Why numba can't be used, in English, or None if it can.

    Another process tries the import. A success is remembered until one of the packages changes.
    """
    files = []
    for name in PACKAGES:
        spec = importlib.util.find_spec(name)
        if spec is None or spec.origin is None:
            return f"{name} is not installed"
        files.append((spec.origin, Path(spec.origin).stat().st_ctime_ns))
    proof = folder() / f"imports-{hashlib.sha256(repr(files).encode()).hexdigest()[:16]}"
    if proof.exists():
        return None
    if fault := _try_import():
        return f"numba can't be imported ({fault})"
    proof.touch()
    return None


def _try_import() -> str | None:
    command = [sys.executable, "-c", "import numba"]
    try:
        tried = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=IMPORT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    if tried.returncode == 0:
        return None
    return tried.stderr.strip().rpartition("\n")[2] or f"exit status {tried.returncode}"
