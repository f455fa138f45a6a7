"""Two hubs share one database and get no nudges, so each is behind whenever the other writes."""

import pytest

from games.rooms.store import log
from tests.harness.local import LocalSite
from tests.harness.play import play, seated

DRAW = {"seq": 2, "action": {"type": "draw_deck"}}


@pytest.fixture
def commits(monkeypatch):
    """Whether each write got its place in the log."""
    outcomes, commit = [], log.commit

    def noted(appends):
        outcomes.extend(written := commit(appends))
        return written

    monkeypatch.setattr(log, "commit", noted)
    return outcomes


@pytest.fixture
def tabs(site, connect, commits):
    """The player whose turn it is, on each process."""
    sockets = seated(site, connect)
    play(sockets, moves=2)
    mover = next(socket for socket in sockets if socket.legal)
    other = connect(mover.code, mover.guest, on=LocalSite(beside=site))
    commits.clear()
    return mover, other


def test_a_move_that_loses_its_place_in_the_log_is_judged_again(tabs, commits):
    first, second = tabs
    first.do("act", **DRAW)
    assert second.seq == 2
    assert second.refusal("act", **DRAW) == "stale"
    assert (commits, second.state["me"]) == ([True, False], first.state["me"])


def test_a_command_that_lost_its_place_but_still_holds_is_committed_next(tabs, commits):
    first, second = tabs
    first.do("chat", text="First")
    second.do("act", **DRAW)
    assert (commits, second.seq, len(second.of_type("chat"))) == ([True, False, True], 3, 1)


def test_a_move_that_is_sent_again_to_the_other_process_is_made_once(tabs, commits):
    for tab in tabs:
        tab.do("act", id="once", **DRAW)
    assert (commits, [tab.seq for tab in tabs]) == ([True, False], [3, 3])


def test_a_process_that_is_behind_catches_up_before_it_refuses(tabs):
    first, second = tabs
    first.do("act", **DRAW)
    assert second.seq == 2
    second.do("act", **DRAW | {"seq": 3})
    assert second.seq == 4


def test_a_process_that_is_behind_catches_up_before_it_checks_a_move(tabs):
    first, second = tabs
    first.act(DRAW["action"])
    first.act(DRAW["action"])
    assert second.seq == 2
    assert second.refusal("check", action=DRAW["action"]) == "illegal"


def test_the_poll_alone_brings_a_move_to_the_other_process(site, tabs):
    first, second = tabs
    first.do("act", **DRAW)
    assert second.seq == 2
    site.settle()
    assert second.state["view"] == first.state["view"]
    assert second.seq == 3
