import pytest

from accounts.limits import windows
from tests.harness import pseudo
from tests.harness.server import Server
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


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """A real server on SQLite, shared between tests. None may make it log a traceback."""
    yield from _without_tracebacks(shared_server)


def _without_tracebacks(server):
    before = len(server.log)
    yield server
    logged = server.log[before:]
    assert "Traceback" not in logged, logged


@pytest.fixture(scope="session")
def shared_pseudo_server(tmp_path_factory):
    with Server(pseudo.install(tmp_path_factory.mktemp("pseudo"))) as server:
        yield server


@pytest.fixture
def pseudo_server(shared_pseudo_server):
    """Like `server`, but it also offers `pseudo.LANGUAGE`."""
    yield from _without_tracebacks(shared_pseudo_server)


@pytest.fixture
def connect(request):
    """Opens sockets to `server`, or to the one named by `on`, and closes them afterwards."""
    sockets = []

    def open_socket(code, guest=None, on=None, **options):
        sockets.append(Socket(on or request.getfixturevalue("server"), code, guest, **options))
        return sockets[-1]

    yield open_socket
    for socket in sockets:
        socket.close()
