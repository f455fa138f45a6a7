import json
import socket
import subprocess
import sys

import pytest

from tests.harness.environment import DEADLINE, REPOSITORY, clean_environment, free_port
from tests.harness.play import play, seated
from tests.harness.server import Server

pytestmark = pytest.mark.slow

KEY = "a-long-random-string-" * 3


@pytest.fixture
def run(tmp_path):
    def railway_rivals(*arguments, **settings):
        return subprocess.run(
            [sys.executable, "-m", "railway_rivals", *arguments],
            cwd=REPOSITORY,
            env=clean_environment(**{"DATA_DIR": tmp_path} | settings),
            capture_output=True,
            text=True,
            timeout=2 * DEADLINE,
        )

    return railway_rivals


def assert_stopped_with_one_line(done, about):
    assert done.returncode == 1
    [line] = (done.stdout + done.stderr).splitlines()
    assert about in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("settings", "about"),
    [
        ({"DEBUG": "maybe"}, "DEBUG"),
        ({"BOT_DELAY": "-1"}, "BOT_DELAY"),
        ({"PORT": "http"}, "PORT"),
        ({"TRUSTED_PROXIES": "yes"}, "TRUSTED_PROXIES"),
        ({"PUBLIC_URL": "games.example.org"}, "PUBLIC_URL"),
        ({"REDIS_URL": "localhost:6379"}, "REDIS_URL"),
        ({"DATA_DIR": REPOSITORY / "LICENSE"}, "DATA_DIR"),
        ({"DATABASE_URL": "mysql://ada:hunter2@127.0.0.1/x", "SECRET_KEY": KEY}, "DATABASE_URL"),
        ({"DATABASE_URL": "postgres://ada:hunter2@127.0.0.1/x"}, "SECRET_KEY"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_setting_stops_the_start_with_one_line(run, settings, about):
    assert_stopped_with_one_line(run("serve", **settings), about)


def test_a_busy_port_stops_the_start_with_one_line(run):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert_stopped_with_one_line(run(PORT=busy.getsockname()[1]), "--port")


def test_an_unreachable_database_stops_the_start_with_one_line(run):
    url = f"postgres://ada:hunter2@127.0.0.1:{free_port()}/rivals"
    done = run("--port", "0", DATABASE_URL=url, SECRET_KEY=KEY)
    assert_stopped_with_one_line(done, "DATABASE_URL")


def test_with_a_public_url_the_deployment_check_is_clean(run):
    done = run("check", "--deploy", "--fail-level=WARNING", PUBLIC_URL="https://games.example.org")
    assert done.returncode == 0, done.stderr


def test_the_arena_needs_no_data_folder(run, tmp_path):
    done = run("arena", "--game=railway", "--bots=beginner,random", "--games=2", "--json")
    assert json.loads(done.stdout)["games"] == 2
    assert list(tmp_path.iterdir()) == []


def test_manage_py_migrates_and_its_runserver_plays(tmp_path, connect):
    server = Server(tmp_path, DJANGO_SETTINGS_MODULE="railway_rivals.settings", PYTHONUNBUFFERED=1)
    manage = [sys.executable, "manage.py"]
    for command in (["migrate"], ["makemigrations", "--check"]):
        subprocess.run([*manage, *command], cwd=REPOSITORY, env=server.environment, check=True)
    server.command = [*manage, "runserver", "--noreload", str(server.port)]

    with server:
        [ada] = seated(server, connect, ["Ada"], bots=["beginner"])
        play([ada])
        assert connect(ada.code, ada.guest, on=server).state["result"]
        server.assert_serves_its_files()
