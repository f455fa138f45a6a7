import pytest

from accounts.discord_profile import PICTURES
from tests.fixtures.opening import RELEASES, read, site_from
from tests.harness.browser import Visitors
from tests.harness.discord import Discord

PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
)


class Offline(Visitors):
    """Avatars are answered in the browser, so nothing is asked of Discord."""

    def page(self, name=None, **options):
        page = super().page(name, **options)
        page.context.route(
            f"{PICTURES}/**",
            lambda route: route.fulfill(body=PICTURE, content_type="image/svg+xml"),
        )
        return page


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
    """The latest fixtures' games, with sign-in on and needed in public rooms."""
    settings = stand_in.settings | {"PUBLIC_ROOMS_NEED_SIGN_IN": "on"}
    with site_from(RELEASES[-1], tmp_path_factory.mktemp("records"), **settings) as server:
        yield server


@pytest.fixture
def server(records_site):
    before = len(records_site.log)
    yield records_site
    assert "Traceback" not in records_site.log[before:]


@pytest.fixture
def visitors(browser, server):
    visitors = Offline(browser, server)
    yield visitors
    visitors.close()


@pytest.fixture(scope="session")
def finished():
    """The ids of the fixtures' games, by name."""
    return read(RELEASES[-1] / "expected.json.gz")["finished"]
