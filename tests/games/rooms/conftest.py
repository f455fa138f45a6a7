import pytest

from tests.harness.server import Server


@pytest.fixture(scope="session")
def paced(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("paced"), BOT_DELAY=1) as server:
        yield server
