import subprocess
import sys

import pytest

from tests.fixtures.opening import RELEASES
from tests.harness.environment import DEADLINE, REPOSITORY

pytestmark = pytest.mark.slow

TODAY = REPOSITORY / "examples" / "outside_bot.py"
# Each different one is run once, whether it is today's, a release's or both.
EXAMPLES = {path.read_bytes(): path for path in [TODAY, *(r / TODAY.name for r in RELEASES)]}


@pytest.fixture(params=EXAMPLES.values(), ids=lambda path: path.parent.name)
def outside_bot(request, server):
    def run(code):
        command = [sys.executable, request.param, code, "--site", server.url]
        return subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )

    return run


@pytest.mark.parametrize("game", ["railway", "island"])
def test_the_example_joins_by_code_and_plays_to_the_end(server, connect, outside_bot, game):
    ada = server.guest()
    host = connect(server.open_room(ada, game, bots=["expert"], watch=True), ada)
    with outside_bot(host.code.lower()) as bot:
        host.until(lambda: len(host.room["seats"]) == 2)
        host.do("start")
        printed, _ = bot.communicate(timeout=2 * DEADLINE)

    host.until(lambda: host.state["result"])
    seat = [each["name"] for each in host.room["seats"]].index("Outside bot")
    standing = host.state["result"][seat]
    assert f"{standing['place']} Outside bot {standing['score']}" in printed
    assert {move["by"] for move in host.moves if move["seat"] == seat} == {"player"}
    with outside_bot(host.code) as latecomer:
        assert "game is over" in latecomer.communicate(timeout=DEADLINE)[0]


def test_the_example_says_why_it_cannot_join(outside_bot):
    with outside_bot("AAAA") as bot:
        assert "no room with that code" in bot.communicate(timeout=DEADLINE)[0]
