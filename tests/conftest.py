import pytest

from accounts.limits import windows
from games.engines.railway.map import use_host_folder
from games.rooms.clock import site_clock
from tests.harness import pseudo
from tests.harness.local import LocalSite
from tests.harness.server import Server, without_tracebacks
from tests.harness.sockets import Socket

SLOW_FOLDERS = {"browser", "cluster", "other_browsers"}


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if SLOW_FOLDERS.intersection(item.path.relative_to(config.rootpath).parts):
            item.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _fail_if_skipped((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _fail_if_skipped((yield), collector.config)


def _fail_if_skipped(report, config):
    if report.skipped and config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"Skipped, which --no-skips forbids: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    windows.cache_clear()


@pytest.fixture
def host_maps(tmp_path, settings):
    """An empty folder, in which this process finds the host's own maps."""
    (folder := tmp_path / "maps").mkdir()
    use_host_folder(folder)
    yield folder
    use_host_folder(settings.MAPS_DIR)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """A real server on SQLite, shared between tests. None may make it log a traceback."""
    yield from without_tracebacks(shared_server)


@pytest.fixture(scope="session")
def shared_pseudo_server(tmp_path_factory):
    with Server(pseudo.install(tmp_path_factory.mktemp("pseudo"))) as server:
        yield server


@pytest.fixture
def pseudo_server(shared_pseudo_server):
    """Like `server`, but it also offers `pseudo.LANGUAGE`."""
    yield from without_tracebacks(shared_pseudo_server)


@pytest.fixture
def bot_delay():
    """For `site`. A test may parametrize it."""
    return 0


@pytest.fixture
def site(transactional_db, settings, caplog, bot_delay):
    """Like `server`, but in this process, where time stands still. See tests/harness/local.py."""
    settings.ROOM_CLOCK = "tests.harness.local.StillClock"
    settings.RATE_LIMITS, settings.BOT_DELAY = False, bot_delay
    site_clock.cache_clear()
    site = LocalSite()
    yield site
    site.stop()
    site_clock.cache_clear()
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def connect(request):
    """Opens sockets to the test's `site` or `server`, or to `on`, and closes them afterwards."""
    sockets = []
    usual = "site" if "site" in request.fixturenames else "server"

    def open_socket(code, guest=None, on=None, **options):
        sockets.append((on or request.getfixturevalue(usual)).connect(code, guest, **options))
        return sockets[-1]

    yield open_socket
    for socket in sockets:
        if isinstance(socket, Socket):
            socket.close()
