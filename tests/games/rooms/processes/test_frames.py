"""What Daphne does with a socket's frames and its handshake."""

from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.extensions.permessage_deflate import (
    ClientPerMessageDeflateFactory,
    PerMessageDeflate,
)

from tests.harness.play import seated
from tests.harness.server import Guest


@pytest.fixture(params=["deflate", None])
def ada(server, connect, request):
    host = server.guest()
    return connect(server.open_room(host), host, compression=request.param)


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
    for compression in ("deflate", None):
        history = connect(ada.code, compression=compression).messages[1]
        assert [said["text"] for said in history["chat"]] == ["🚂" * 500] * 40


@pytest.mark.parametrize(("window", "compressed"), [(None, True), (15, True), (10, False)])
def test_a_board_and_a_long_history_are_compressed_for_a_client_that_can_read_them(
    server, connect, monkeypatch, window, compressed
):
    ada, _ = seated(server, connect)
    for _ in range(10):
        ada.do("chat", text="All aboard! " * 40)
    sizes, decode = [], PerMessageDeflate.decode

    def measured(extension, frame, **limits):
        sizes.extend([len(frame.data)] * frame.rsv1)
        return decode(extension, frame, **limits)

    monkeypatch.setattr(PerMessageDeflate, "decode", measured)
    offer = ClientPerMessageDeflateFactory(server_max_window_bits=window)
    watcher = connect(ada.code, compression=None, extensions=[offer])
    plain = connect(ada.code, compression=None)
    assert watcher.messages[0]["board"] == plain.messages[0]["board"]
    assert watcher.messages[1]["chat"] == plain.messages[1]["chat"]
    assert len(sizes) == 2 * compressed
    assert all(size < most for size, most in zip(sizes, (4000, 600), strict=False))


@pytest.mark.parametrize("origin", ["null", "http://elsewhere.test"])
def test_a_refused_handshake_is_an_http_error(server, connect, ada, origin):
    cookie = {"Cookie": server.browser("Coco").headers["Cookie"]}
    with pytest.raises(InvalidStatus, match=r"HTTP 40[03]"):
        connect(ada.code, Guest(None, cookie), origin=origin)
    assert connect(ada.code, Guest(None, cookie), origin=server.url).state["you"]["player"]
