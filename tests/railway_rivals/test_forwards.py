"""A program that imports the first release's modules finds everything where it was."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from django.utils.module_loading import import_string

from railway_rivals.forwards import FORWARDS

# Each line is a module of that release, and then the names that it defined.
LINES = (Path(__file__).parents[1] / "fixtures/0.1.0/modules.txt").read_text().splitlines()
RELEASED = {module: names for module, *names in map(str.split, LINES)}


@pytest.mark.parametrize("old", RELEASED)
def test_every_released_name_is_the_object_that_is_in_use_today(old):
    homes = [vars(import_module(new)) for new in FORWARDS.get(old, old).split()]
    for name in RELEASED[old]:
        today = next(home[name] for home in homes if name in home)
        assert import_string(f"{old}.{name}") is today


def test_every_old_path_leads_to_its_new_one():
    for old, new in FORWARDS.items():
        first = import_module(new.split()[0])
        name = next(name for name in reversed(vars(first)) if not name.startswith("_"))
        assert getattr(import_module(old), name) is getattr(first, name), old


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("railway_rivals.environment", "railway_rivals.config.environment"),
        ("games.engines.railway.moves", "games.engines.railway.rulebook"),
    ],
)
def test_an_old_path_works_as_a_programs_first_import(old, new):
    program = f"import {old} as module; print(module.__name__)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == new


def test_every_form_of_import_works_in_a_new_process():
    program = """
import django
django.setup()
import games.rooms.entries
import games.rooms.hosting as hosting
from accounts import windows
from games.rooms import log
from games.rooms.live import LiveRoom
from games.rooms.table import *
from accounts.windows import *
print(games.rooms.entries.Moved.__module__, hosting.run.__module__, log.read.__module__)
print(LiveRoom.__module__, Table.__module__, LocalWindows.__module__)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == [
        "games.rooms.state.entries",
        "games.rooms.rules.controls",
        "games.rooms.store.log",
        "games.rooms.live.room",
        "games.rooms.state.table",
        "accounts.limits.local",
    ]


def test_what_never_existed_is_still_an_error():
    with pytest.raises(ModuleNotFoundError):
        import_module("games.rooms.nothing")
    for old in ("games.rooms.live", "accounts.windows"):
        assert not hasattr(import_module(old), "Nothing")
