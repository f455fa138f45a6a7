"""Describes the surface of a source tree, in a process that imports that tree and no other."""

import json
import lzma
import os
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

# Settings are watched as they load, routes set Django up, and commands may change anything.
PARTS = ("settings", "routes", "python", "wire", "metrics", "commands")
"""Each is a module here. Its `names()` lists what the tree offers, and its `describe(name)` gives
one of them as JSON, or None if the tree has no such thing."""
INHERITED = ("PATH", "HOME", "SYSTEMROOT")
PATIENCE_SECONDS = 300

Surface = dict[str, dict[str, Any]]


def survey(tree: Path, release: Path, like: Surface | None = None) -> Surface:
    """`release` is a folder of fixtures, whose database the routes are asked about. With `like`,
    only the names in that snapshot are described."""
    with tempfile.TemporaryDirectory() as data_dir:
        database = lzma.decompress((release / "database.sqlite3.xz").read_bytes())
        Path(data_dir, "railway-rivals.sqlite3").write_bytes(database)
        settings = {"DATA_DIR": data_dir, "DJANGO_SETTINGS_MODULE": "railway_rivals.settings"}
        # Or the training commands would compile their bots before they read their flags.
        settings["NUMBA_DISABLE_JIT"] = "1"
        output = Path(data_dir, "surface.json")
        subprocess.run(
            [sys.executable, "-m", __name__, output],
            input=json.dumps(like).encode(),
            cwd=tree,
            env={name: os.environ[name] for name in INHERITED if name in os.environ} | settings,
            timeout=PATIENCE_SECONDS,
            check=True,
        )
        surface: Surface = json.loads(output.read_text())
    return surface


def _describe(like: Surface | None) -> Surface:
    surface = {}
    for name in PARTS:
        part = import_module(f"scripts.surface.{name}")
        names = like.get(name, ()) if like else part.names()
        surface[name] = {each: part.describe(each) for each in names}
    return surface


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(_describe(json.load(sys.stdin))))
