import pytest

from games.rooms.live.deadlines import WATCHDOG_SECONDS
from games.rooms.state import pace
from tests.harness.play import seated
from tests.harness.server import Server

DELAY = 1000


@pytest.fixture(scope="module")
def sluggish(tmp_path_factory):
    """Its bots move only when a test skips the clock on."""
    with Server(tmp_path_factory.mktemp("sluggish"), BOT_DELAY=DELAY) as server:
        yield server


def test_only_a_fast_pace_hurries_and_it_never_hurries_people():
    for reply in (False, True):
        assert pace.delay(1, "slow", reply=reply) > pace.delay(1, "normal", reply=reply) == 1
    assert 0 < pace.delay(1, "fast", reply=True) < pace.delay(1, "fast") < 1
    assert pace.patience(1, "fast") == pace.patience(1, "normal") == 10
    assert 10 < pace.patience(1, "slow") < WATCHDOG_SECONDS


@pytest.mark.slow
def test_a_change_of_pace_holds_at_once_and_the_watchdog_overtakes_no_bot(sluggish, connect):
    host = sluggish.guest()
    bots = {"bots": ["beginner"] * 2, "start": True, "watch": True}
    code = sluggish.open_room(host, "island", options={"pace": "slow"}, **bots)
    watcher = connect(code, host, on=sluggish)
    started = watcher.state["now"]

    sluggish.skip(1.5 * DELAY)
    watcher.do("configure", options={"pace": "fast"})
    [first] = watcher.until(lambda: watcher.moves)
    watcher.do("configure", options={"pace": "slow"})
    sluggish.skip(DELAY)
    watcher.do("ping")
    sluggish.skip(DELAY)
    [second] = watcher.until(lambda: watcher.moves[1:])

    assert (first["by"], second["by"]) == ("bot", "bot")
    assert 1.5 * DELAY <= first["at"] - started < 1.9 * DELAY
    assert second["at"] - first["at"] >= 2 * DELAY


def test_the_pace_is_the_hosts_or_that_of_the_only_person_seated(server, connect):
    ada, bob = seated(server, connect, bots=["beginner"])
    assert ada.room["options"].items() >= {"pace": "normal", "hints": False}.items()
    assert bob.refusal("configure", options={"pace": "fast"}) == "forbidden"
    ada.do("configure", options={"pace": "slow"})
    assert ada.room["options"]["pace"] == "slow"

    code = server.open_room(ada.guest, bots=["beginner"], watch=True)
    host, alone = connect(code, ada.guest), connect(code, bob.guest)
    assert alone.refusal("configure", options={"pace": "fast"}) == "forbidden"
    alone.do("join")
    host.do("start")
    alone.do("configure", options={"pace": "fast"})
    assert alone.room["options"]["pace"] == "fast"
    assert alone.refusal("configure", options={"pace": "slow", "turn_timer": 30}) == "forbidden"
    assert alone.refusal("configure", options={"pace": "slow"}, visibility="public") == "forbidden"
    assert alone.refusal("configure", options={"pace": "instant"}) == "malformed"
