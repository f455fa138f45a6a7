import os
import signal
import socket as sockets
from contextlib import suppress

import psutil
import pytest

from tests.harness.environment import eventually
from tests.harness.play import play, seated
from tests.harness.server import Server

pytestmark = pytest.mark.slow

FAULTY = {"TEST_BOTS": "tests.harness.stand_ins.faulty_bots.FaultyPool"}


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("faulty"), **FAULTY) as server:
        yield server


def workers(server, level=None):
    files = server.data_dir.glob("worker-*")
    return [int(f.name.split("-")[1]) for f in files if level in (None, f.read_text())]


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize(
    ("level", "why"),
    [
        ("throws", "the bot's own bug"),
        ("cheats", "its ForfeitTunnel was illegal"),
        ("crashes", "its process died"),
    ],
)
def test_the_watchdog_moves_for_a_bot_that_fails_and_logs_why(faulty, connect, level, why):
    [ada] = seated(faulty, connect, ["Ada"], bots=[level])
    started = ada.state["now"]
    eventually(lambda: f"Room {ada.code}: the bot in seat" in faulty.log)
    faulty.skip(15)

    [move] = ada.until(lambda: ada.moves)
    assert move["by"] == "watchdog"
    assert move["at"] >= started + 14
    eventually(lambda: why in faulty.log.partition(f"Room {ada.code}: the watchdog moved")[2])


def test_a_killed_worker_is_replaced_and_costs_no_move(faulty, connect):
    [ada] = seated(faulty, connect, ["Ada"], bots=["beginner"] * 4)
    play([ada], moves=4)
    for pid in filter(is_running, workers(faulty)):
        os.kill(pid, signal.SIGKILL)
    play([ada], moves=6)

    assert {move["by"] for move in ada.moves} == {"player", "bot"}
    assert len({move["seat"] for move in ada.moves[-8:]}) >= 4


def test_a_hung_bot_stops_no_table_and_its_worker_dies_with_the_server(tmp_path, connect):
    with Server(tmp_path, **FAULTY) as server:
        [stuck] = seated(server, connect, ["Ada"], bots=["hangs"])
        eventually(lambda: workers(server, "hangs"))
        [other] = seated(server, connect, ["Bob"], bots=["beginner"])
        play([other], moves=6)
        assert {move["by"] for move in other.moves} == {"player", "bot"}
        server.skip(15)
        assert stuck.until(lambda: stuck.moves)[0]["by"] == "watchdog"

        server.kill()
        eventually(lambda: not any(map(is_running, workers(server))), "the workers to end")
        sockets.create_server(("127.0.0.1", server.port)).close()
