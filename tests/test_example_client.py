import subprocess
import sys

import pytest

from tests.harness.environment import DEADLINE, REPOSITORY

pytestmark = pytest.mark.slow


def outside_bot(server, code):
    command = [sys.executable, "examples/outside_bot.py", code, "--site", server.url]
    return subprocess.Popen(
        command, cwd=REPOSITORY, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


@pytest.mark.parametrize("game", ["railway", "island"])
def test_the_example_joins_by_code_and_plays_to_the_end(server, connect, game):
    ada = server.guest()
    host = connect(server.open_room(ada, game, bots=["expert"], watch=True), ada)
    with outside_bot(server, host.code.lower()) as bot:
        host.until(lambda: len(host.room["seats"]) == 2)
        host.do("start")
        printed, _ = bot.communicate(timeout=2 * DEADLINE)

    host.until(lambda: host.state["result"])
    seat = [each["name"] for each in host.room["seats"]].index("Outside bot")
    standing = host.state["result"][seat]
    assert f"{standing['place']} Outside bot {standing['score']}" in printed
    assert {move["by"] for move in host.moves if move["seat"] == seat} == {"player"}
    with outside_bot(server, host.code) as latecomer:
        assert "game is over" in latecomer.communicate(timeout=DEADLINE)[0]


def test_the_example_says_why_it_cannot_join(server):
    with outside_bot(server, "AAAA") as bot:
        assert "no room with that code" in bot.communicate(timeout=DEADLINE)[0]
