from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.harness.play import play, seated
from tests.harness.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limited"), RATE_LIMITS="on") as server:
        yield server


def codes(socket, times, kind, **fields):
    sent = [socket.send(kind, **fields) for _ in range(times)]
    return [socket.answer_to(each).get("code") for each in sent]


def test_chat_is_limited_by_player_across_their_tabs(limited, connect):
    ada, bob = seated(limited, connect)
    other_tab = connect(ada.code, ada.guest, on=limited)
    assert codes(ada, 10, "chat", text="Hi") == [None] * 10
    assert other_tab.refusal("chat", text="Hi") == "rate_limited"
    bob.do("chat", text="Hi")
    ada.act()


def test_joining_is_limited(limited, connect):
    [ada] = seated(limited, connect, ["Ada"], start=False)
    assert codes(ada, 31, "join") == [None] * 30 + ["rate_limited"]


def test_a_flood_is_refused_and_then_closed_while_the_table_plays_on(limited, connect):
    sockets = seated(limited, connect)
    flooder = connect(sockets[0].code, limited.guest("Flo"), on=limited)
    with suppress(ConnectionClosed):
        for _ in range(2000):
            flooder.send("ping")
    assert flooder.close_code() == 4429
    assert len(flooder.of_type("ok")) == 200
    play(sockets)
    assert sockets[0].state["result"]
