"""A site that offers the example game, installed as a package, and a game that is only rules."""

import shutil
import subprocess
import sys

from uv import find_uv_bin

from tests.harness.environment import REPOSITORY
from tests.harness.server import Server

EXAMPLE = REPOSITORY / "examples" / "high-card"
SETTINGS = """
from games.engines.catalog import register
from high_card.engine import HighCard
from high_card.settings import *

class Bare(HighCard):
    key, title, max_seats = "arena", "Bare Rules", 2

register(Bare())
ROOM_CLOCK = "tests.harness.clock.SkippingClock"
"""
BARE = "arena"
"""It has no files and no bots, and its key is also the name of a package among the bots."""


def install(folder):
    """Gives the folder to put on the import path."""
    source, packages = shutil.copytree(EXAMPLE, folder / "source"), folder / "packages"
    options = ["--quiet", "--no-deps", "--no-config", "--python", sys.executable]
    subprocess.run(
        [find_uv_bin(), "pip", "install", *options, "--target", packages, source], check=True
    )
    shutil.rmtree(source)
    (packages / "our_site.py").write_text(SETTINGS)
    return packages


def site_with(packages, data_dir):
    return Server(data_dir, PYTHONPATH=packages, DJANGO_SETTINGS_MODULE="our_site")
