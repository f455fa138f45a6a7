import sqlite3
from contextlib import closing

import pytest

from games.engines.catalog import engines
from tests.browser.records.offline import Offline
from tests.browser.words.reader import Reader
from tests.fixtures.opening import FIRST_RELEASE, site_from
from tests.harness import pseudo
from tests.harness.server import without_tracebacks

NAMES = {"Railway Rivals", "Island Rivals", "Ada", "Bob", "Bot", "UTC"}
NAMES |= {"English", "Deutsch", "Español", "Français"}
NAMES |= {name for engine in engines().values() for name in engine.bot_names}


@pytest.fixture(scope="session")
def translated_site(tmp_path_factory):
    """The first release's games, with the pseudo-language on offer."""
    folder = pseudo.install(tmp_path_factory.mktemp("words"))
    with site_from(
        FIRST_RELEASE, folder, TEST_COACH="tests.harness.stand_ins.coaches.Contrary"
    ) as server:
        yield server


@pytest.fixture
def server(translated_site):
    yield from without_tracebacks(translated_site)


@pytest.fixture
def visitors(browser, server):
    visitors = Offline(browser, server)
    yield visitors
    visitors.close()


@pytest.fixture
def names(server):
    """What stays the same in every language: games, people and rooms' codes."""
    with closing(sqlite3.connect(server.data_dir / "railway-rivals.sqlite3")) as db:
        people = db.execute("SELECT name FROM accounts_player UNION SELECT code FROM games_room")
        return NAMES | {name for (name,) in people if name}


@pytest.fixture
def reader(visitors, names):
    """Makes a `Reader`, who is a guest if given a name."""
    return lambda name=None, **options: Reader(
        visitors.page(name, locale=pseudo.LANGUAGE, **options), names
    )
