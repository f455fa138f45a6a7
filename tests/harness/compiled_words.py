"""The shipped catalogs, compiled once for a process's servers. Each would take half a second."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from railway_rivals.config import catalogs
from tests.harness.environment import REPOSITORY


def lend(data_dir):
    for folder in _compiled():
        if not (copy := Path(data_dir, folder.parent.name, folder.name)).exists():
            shutil.copytree(folder, copy)


@cache
def _compiled():
    home = tempfile.mkdtemp(prefix="railway-rivals-words-")
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    return catalogs.compiled(catalogs.find(REPOSITORY / "railway_rivals" / "locale"), Path(home))
