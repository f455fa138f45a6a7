"""What Daphne does with a socket's frames and its handshake."""

from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.harness.play import seated
from tests.harness.server import Guest


@pytest.fixture
def ada(server, connect):
    return seated(server, connect)[0]


def test_a_message_of_16384_bytes_is_read_and_a_longer_one_closes_the_socket(ada):
    ping = '{"type": "ping", "id": "x"}'
    ada.write(ping.ljust(16_384))
    assert ada.answer_to("x")["type"] == "ok"
    ada.write(ping.ljust(16_385))
    ada.until(lambda: ada.closed)


def test_a_long_message_cannot_be_slipped_in_as_fragments(ada):
    # The server may hang up before the client has sent its last, empty fragment.
    with suppress(ConnectionClosed):
        ada.write(['{"type": "ping", "id": "x"}', " " * 10_000, " " * 10_000])
    ada.until(lambda: ada.closed)
    assert not [answer for answer in ada.of_type("ok") if answer["id"] == "x"]


def test_a_history_may_be_longer_than_any_message_that_a_client_can_send(server, connect):
    ada, _ = seated(server, connect)
    for _ in range(40):
        ada.do("chat", text="🚂" * 500)
    assert [said["text"] for said in connect(ada.code).messages[1]["chat"]] == ["🚂" * 500] * 40


@pytest.mark.parametrize("origin", ["null", "http://elsewhere.test"])
def test_a_refused_handshake_is_an_http_error(server, connect, ada, origin):
    cookie = {"Cookie": server.browser("Coco").headers["Cookie"]}
    with pytest.raises(InvalidStatus, match=r"HTTP 40[03]"):
        connect(ada.code, Guest(None, cookie), origin=origin)
    assert connect(ada.code, Guest(None, cookie), origin=server.url).state["you"]["player"]
