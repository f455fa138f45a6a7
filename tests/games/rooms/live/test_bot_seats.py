"""When bots move."""

import pytest

from tests.harness.play import seated
from tests.harness.positions import expert, prepare

DELAY = 1000


@pytest.fixture
def bot_delay():
    return 1


def test_a_bots_move_takes_at_least_the_delay(site, connect):
    host = site.guest()
    code = site.open_room(host, "island", bots=["beginner"] * 2, start=True, watch=True)
    watcher = connect(code)
    made = []
    for _ in range(4):
        site.skip(0.5)
        made.append(watcher.seq)
    assert made == [0, 1, 1, 2]


def test_a_bots_answer_is_dropped_when_its_player_returns(site, connect):
    ada, bob = seated(site, connect)
    bob.close()
    ada.until(lambda: not ada.room["seats"][bob.seat]["connected"])
    ada.do("stand_in", seat=bob.seat)
    # It has chosen a move, and is waiting out its delay.
    assert [room.journal.bots.trouble.keys() for room in site.hub.rooms.values()] == [{bob.seat}]
    back = connect(bob.code, bob.guest)
    site.skip(5)
    back.until(lambda: back.legal)
    back.act()
    assert [move["by"] for move in back.moves] == ["player"]


@pytest.mark.parametrize("pace", ["normal", "fast"])
def test_a_bot_leaves_people_time_to_answer_its_offer(site, connect, pace):
    room = {"bots": ["expert"], "game": "island", "options": {"pace": pace}}
    [ada] = seated(site, connect, ["Ada"], start=False, **room)
    game = prepare(site, ada.code, lambda g: g.view().offers and g.awaited[0] == 0, expert)
    ada.until(lambda: ada.seq >= game.seq)
    site.skip(9)
    assert ada.seq == game.seq
    site.skip(1)
    offered, next_move = ada.moves[game.seq - 1 : game.seq + 1]
    assert (next_move["by"], next_move["at"] - offered["at"] >= 10) == ("bot", True)


@pytest.mark.parametrize("bot_delay", [DELAY])
def test_a_change_of_pace_holds_at_once_and_the_watchdog_overtakes_no_bot(site, connect):
    host = site.guest()
    bots = {"bots": ["beginner"] * 2, "start": True, "watch": True}
    code = site.open_room(host, "island", options={"pace": "slow"}, **bots)
    watcher = connect(code, host)
    started = watcher.state["now"]

    site.skip(1.5 * DELAY)
    watcher.do("configure", options={"pace": "fast"})
    [first] = watcher.until(lambda: watcher.moves)
    watcher.do("configure", options={"pace": "slow"})
    site.skip(DELAY)
    assert len(watcher.moves) == 1
    site.skip(DELAY)
    [second] = watcher.until(lambda: watcher.moves[1:])

    assert (first["by"], second["by"]) == ("bot", "bot")
    assert 1.5 * DELAY <= first["at"] - started < 1.9 * DELAY
    assert second["at"] - first["at"] >= 2 * DELAY
