import pytest

from tests.browser.records.offline import Offline
from tests.fixtures.opening import FIRST_RELEASE, read, site_from
from tests.harness.server import without_tracebacks
from tests.harness.stand_ins.discord import Discord


@pytest.fixture(scope="session")
def stand_in():
    with Discord() as discord:
        yield discord


@pytest.fixture
def discord(stand_in):
    stand_in.reset()
    yield stand_in
    stand_in.released.set()


@pytest.fixture(scope="session")
def records_site(stand_in, tmp_path_factory):
    """The first release's games, with sign-in on and needed in public rooms."""
    settings = stand_in.settings | {"PUBLIC_ROOMS_NEED_SIGN_IN": "on"}
    settings["TEST_COACH"] = "tests.harness.stand_ins.coaches.Contrary"
    with site_from(FIRST_RELEASE, tmp_path_factory.mktemp("records"), **settings) as server:
        yield server


@pytest.fixture
def server(records_site):
    yield from without_tracebacks(records_site)


@pytest.fixture
def visitors(browser, server):
    visitors = Offline(browser, server)
    yield visitors
    visitors.close()


@pytest.fixture(scope="session")
def finished():
    """The ids of the fixtures' games, by name."""
    return read(FIRST_RELEASE / "expected.json.gz")["finished"]
