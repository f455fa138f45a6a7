"""Whatever a client sends, or leaves unread, it gets a quick answer and costs little."""

import socket
from contextlib import closing, suppress
from http.client import HTTPResponse

import pytest

from railway_rivals.transport.connections import MAX_REQUEST_BYTES
from tests.harness.environment import DEADLINE, eventually
from tests.harness.fuzzing import WEBSOCKET, assert_no_request_breaks
from tests.harness.play import play, seated
from tests.harness.server import Server
from tests.harness.staff import admin_of

CHUNK = b"1000\r\n" + b" " * 0x1000 + b"\r\n"


def wire_to(server):
    wire = socket.socket()
    wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    wire.settimeout(DEADLINE)
    wire.connect(("127.0.0.1", server.port))
    return closing(wire)


@pytest.mark.parametrize(
    "start",
    [
        b"Content-Length: 200000000\r\n\r\n",
        b"Content-Length: 200000000\r\nExpect: 100-continue\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n" + CHUNK * (MAX_REQUEST_BYTES // 0x1000 + 1),
        b"Transfer-Encoding: chunked\r\n\r\nfffffff\r\n" + b" " * (MAX_REQUEST_BYTES + 1),
    ],
    ids=["declared", "expecting", "in chunks", "in one chunk"],
)
def test_a_long_body_is_refused_before_its_end(server, start):
    with wire_to(server) as wire:
        wire.sendall(b"POST /api/guests HTTP/1.1\r\nHost: localhost\r\n" + start)
        answer = HTTPResponse(wire)
        answer.begin()
        assert (answer.status, b'"request.too_large"' in answer.read()) == (400, True)


def test_a_client_that_sends_it_all_before_reading_still_learns_why(server):
    answer = server.http.post("/api/guests", content=b" " * 3_000_000)
    assert (answer.status_code, answer.json()["key"]) == (400, "request.too_large")


def test_a_socket_that_never_reads_is_dropped_and_the_table_plays_on(server, connect):
    host = server.guest()
    code = server.open_room(host, "island")
    ada = connect(code, host)
    for _ in range(200):
        ada.do("chat", text="語" * 500)
    head = "".join(f"{name}: {value}\r\n" for name, value in WEBSOCKET.items())
    with wire_to(server) as wire:
        wire.sendall(f"GET /ws/rooms/{code}/ HTTP/1.1\r\nHost: localhost\r\n{head}\r\n".encode())
        ada.until(lambda: ada.room["spectators"] == 1)
        seen = len(server.log)

        def sent_the_history_again():
            for allowed in (False, True):
                ada.do("configure", options={"spectators": allowed})
            return "left too much unread" in server.log[seen:]

        eventually(sent_the_history_again, pause=0)
        ada.until(lambda: ada.room["spectators"] == 0)


def test_a_connection_that_asks_again_and_again_without_reading_is_dropped(server):
    request = b"GET /how-to-play/railway/ HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with wire_to(server) as wire:

        def dropped():
            with suppress(ConnectionError):
                return wire.sendall(request * 10)
            return True

        eventually(dropped)


@pytest.mark.slow
def test_a_replay_waits_for_a_slow_reader_and_holds_up_no_other(server, connect):
    sockets = seated(server, connect, game="island")
    play(sockets, 120)
    sockets[1].do("resign")
    sockets[0].do("claim_win")
    route = f"/api/games/{sockets[0].room['game_id']}"
    with wire_to(server) as slow, wire_to(server) as gone:
        for wire in (slow, gone):
            wire.sendall(f"GET {route} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            wire.recv(1, socket.MSG_PEEK)
        gone.close()
        compressed = server.http.get(route)
        assert compressed.headers["Content-Encoding"] == "gzip"
        answer = HTTPResponse(slow)
        answer.begin()
        assert answer.read() == compressed.content


@pytest.mark.slow
def test_no_request_gives_a_traceback(tmp_path):
    with Server(tmp_path, TRUSTED_PROXIES=1) as server, admin_of(server) as admin:
        assert_no_request_breaks(server, admin, count=300)
