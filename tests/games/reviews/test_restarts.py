import os
from pathlib import Path

import pytest

from bots.worker import NICENESS
from games.reviews.queue import HOLD_SECONDS
from tests.fixtures.opening import FIRST_RELEASE, read, site_from
from tests.harness.environment import eventually


def has_ended(pid):
    try:
        return ") Z " in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return True


@pytest.mark.slow
def test_a_review_of_the_releases_game_outlives_a_killed_server(tmp_path):
    def workers(count):
        pids = (tmp_path / "began").read_text().split()
        return len(pids) == count and int(pids[-1])

    (tmp_path / "began").touch()
    game_id = read(FIRST_RELEASE / "expected.json.gz")["finished"]["island-2"]
    path = f"/api/games/{game_id}/review"
    with site_from(
        FIRST_RELEASE, tmp_path, TEST_COACH="tests.harness.stand_ins.coaches.Gated"
    ) as server:
        assert server.http.get(path).status_code == 202
        worker = eventually(lambda: workers(1), "the judging to begin")
        assert os.getpriority(os.PRIO_PROCESS, worker) > NICENESS
        eventually(lambda: server.http.get(path).json()["progress"] > 0.5, "its progress")
        graph = server.http.get(path).json()["chances"]

        server.kill()
        eventually(lambda: has_ended(worker), "the worker to end")
        server.skip(HOLD_SECONDS)
        server.start()
        eventually(lambda: workers(2), "it to resume unasked")
        (tmp_path / "go").touch()
        eventually(lambda: server.http.get(path).status_code == 200, "the review")
        assert server.http.get(path).json()["chances"] == graph
        assert server.log.count("its graph took") == 1
        assert "Traceback" not in server.log
