import pytest

from accounts import limits
from accounts.limits.local import LocalWindows
from tests.harness.play import play, seated


@pytest.fixture(autouse=True)
def _limited(site, settings, monkeypatch):
    settings.RATE_LIMITS = True
    windows = LocalWindows(site.now)
    monkeypatch.setattr(limits, "windows", lambda: windows)


def codes(socket, times, kind, **fields):
    sent = [socket.send(kind, **fields) for _ in range(times)]
    return [socket.answer_to(each).get("code") for each in sent]


def test_chat_is_limited_by_player_across_their_tabs(site, connect):
    ada, bob = seated(site, connect)
    other_tab = connect(ada.code, ada.guest)
    assert codes(ada, 10, "chat", text="Hi") == [None] * 10
    assert other_tab.refusal("chat", text="Hi") == "rate_limited"
    bob.do("chat", text="Hi")
    ada.act()


def test_joining_is_limited(site, connect):
    [ada] = seated(site, connect, ["Ada"], start=False)
    assert codes(ada, 31, "join") == [None] * 30 + ["rate_limited"]


@pytest.mark.slow
def test_a_flood_is_refused_and_then_closed_while_the_table_plays_on(site, connect):
    sockets = seated(site, connect)
    flooder = connect(sockets[0].code, site.guest("Flo"))
    for _ in range(2000):
        flooder.send("ping")
    assert flooder.close_code() == 4429
    assert len(flooder.of_type("ok")) == 200
    play(sockets)
    assert sockets[0].state["result"]
