"""What a first start makes, made once for a process's servers. Each would take two seconds."""

import atexit
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from tests.harness import compiled_words
from tests.harness.environment import REPOSITORY, clean_environment

DATABASE = "railway-rivals.sqlite3"
_FIRST_START = """
import django
django.setup()
from railway_rivals.startup.migrating import migrate
from railway_rivals.web.assets import StaticFiles
migrate()
StaticFiles(None)
"""


def lend(data_dir, *, database):
    """Adds the static files, and an empty database if asked, where the folder has none."""
    if not (data_dir / "static").exists():
        shutil.copytree(_made() / "static", data_dir / "static", copy_function=shutil.copyfile)
    if database and not (data_dir / DATABASE).exists():
        shutil.copy(_made() / DATABASE, data_dir)


@cache
def _made():
    folder = Path(tempfile.mkdtemp(prefix="railway-rivals-blank-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    compiled_words.lend(folder)
    settings = clean_environment(DATA_DIR=folder, DJANGO_SETTINGS_MODULE="tests.harness.settings")
    subprocess.run([sys.executable, "-c", _FIRST_START], cwd=REPOSITORY, env=settings, check=True)
    return folder
