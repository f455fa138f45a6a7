"""What `railway_rivals/transport/server.py` relies on in Daphne and Autobahn."""

import gc
import inspect
import socket
import sqlite3
import zlib
from contextlib import closing, suppress

import pytest
from autobahn.websocket.compress import PerMessageDeflate
from daphne.server import Server as Daphne
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import abstract, tcp
from twisted.internet.testing import StringTransport
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from railway_rivals.transport.connections import Transport
from railway_rivals.transport.deflate import deflated
from railway_rivals.transport.outbox import Outbox, text_frame_head
from railway_rivals.transport.server import RoomProtocol, RoomServer
from tests.harness.environment import DEADLINE
from tests.harness.server import Server


def parameters(function):
    return list(inspect.signature(function).parameters)[1:]


@pytest.mark.parametrize(
    ("ours", "method", "takes", "caller"),
    [
        (RoomServer, "application_checker", [], Daphne.run),
        (RoomServer, "kill_all_applications", [], Daphne.run),
        (RoomServer, "handle_reply", ["protocol", "message"], Daphne.create_application),
        (RoomServer, "create_application", ["protocol", "scope"], WebSocketProtocol.onConnect),
        (RoomProtocol, "handle_reply", ["message"], Daphne.handle_reply),
        (RoomProtocol, "sendData", ["data", "sync", "chopsize"], WebSocketProtocol.sendFrame),
        (RoomProtocol, "serverSend", ["content", "binary"], WebSocketProtocol.handle_reply),
    ],
)
def test_daphne_still_calls_what_we_override(ours, method, takes, caller):
    assert parameters(getattr(ours.__base__, method)) == parameters(getattr(ours, method)) == takes
    assert method in caller.__code__.co_names


def test_daphne_still_keeps_what_we_read():
    assert {"connections", "ws_factory"} <= set(Daphne.run.__code__.co_names)
    assert "application_instance" in Daphne.create_application.__code__.co_consts
    # The public `sendClose` refuses the code for a restart.
    assert "code" in parameters(WebSocketProtocol.sendCloseFrame)


def test_twisted_still_accepts_and_writes_through_what_we_override():
    assert Transport.__base__ is tcp.Port.transport
    assert {"numberAccepts", "transport"} <= set(tcp.Port.doRead.__code__.co_names)
    assert "startWriting" in abstract.FileDescriptor.write.__code__.co_names
    assert "stopWriting" in abstract.FileDescriptor.doWrite.__code__.co_names


def test_autobahn_still_keeps_its_inflater_where_we_let_go_of_it():
    extension = PerMessageDeflate(True, False, True, 0, 0, None)
    assert extension._decompressor is None
    extension.start_decompress_message()
    assert extension._decompressor is not None


def test_a_piece_is_compressed_once_for_all_the_messages_that_hold_it():
    moves = b"a move, " * 1000
    one, other = deflated([b"one", moves]), deflated([b"other", moves, b"", moves])
    assert one[1] is other[1] is other[3]
    inflated = zlib.decompressobj(-zlib.MAX_WBITS).decompress(b"".join(other) + b"\0\0\xff\xff")
    assert inflated == b"other" + moves * 2


def test_a_client_that_said_goodbye_but_reads_nothing_is_dropped_when_its_time_is_up():
    protocol = RoomProtocol()
    protocol.transport, protocol.state = StringTransport(), protocol.STATE_CLOSED
    protocol.transport.registerProducer(Outbox(protocol.transport), True)
    protocol._drop()
    assert protocol.transport.disconnected


def test_checking_thousands_of_connections_brings_on_no_garbage_collection(monkeypatch):
    monkeypatch.setattr("daphne.server.reactor.callLater", lambda *_: None)
    server = RoomServer(None, None, None, "")
    server.connections = {number: {} for number in range(10_000)}

    def collections_during(check):
        gc.collect(0)
        before = sum(each["collections"] for each in gc.get_stats())
        check(server)
        return sum(each["collections"] for each in gc.get_stats()) - before

    assert collections_during(Daphne.application_checker) > 1
    # The tuples that Python keeps for reuse can bring on one, once it is allowed again.
    assert collections_during(RoomServer.application_checker) <= 1
    assert gc.isenabled()


@pytest.mark.parametrize("length", [1, 125, 126, 65_535, 65_536, 70_000])
def test_a_text_frame_is_as_another_library_makes_it(length):
    text = b"x" * length
    assert text_frame_head(length) + text == Frame(Opcode.TEXT, text).serialize(mask=False)


def pings_until_dropped(server, answer, most):
    """`answer` gives the payload of the pong for each ping's."""
    code = server.open_room(server.guest())
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/rooms/{code}/"))
    client.send_request(client.connect())
    pings = 0
    with closing(socket.create_connection(("127.0.0.1", server.port), DEADLINE)) as wire:
        wire.sendall(b"".join(client.data_to_send()))
        with suppress(ConnectionError):
            while pings < most and (data := wire.recv(65_536)):
                client.receive_data(data)
                for event in client.events_received():
                    if isinstance(event, Frame) and event.opcode is Opcode.PING:
                        pings += 1
                        wire.sendall(Frame(Opcode.PONG, answer(event.data)).serialize(mask=True))
    return pings


@pytest.mark.slow
def test_a_socket_is_kept_for_answering_pings_and_a_restart_closes_it_cleanly(tmp_path, connect):
    with Server(tmp_path, SOCKET_TIMEOUT=2) as server:
        # The fourth comes after the time in which the first had to be answered.
        assert pings_until_dropped(server, lambda payload: payload, most=4) == 4
        assert pings_until_dropped(server, lambda payload: b"a guess", most=4) == 1

        client = connect(server.open_room(server.guest()), on=server)
        server.stop()
        assert (client.close_code(), server.process.returncode) == (1012, 0)
        assert "Traceback" not in server.log


@pytest.mark.slow
def test_a_stop_does_not_wait_for_a_database_that_is_stuck(tmp_path, connect):
    with Server(tmp_path) as server:
        host = server.guest()
        client = connect(server.open_room(host), host, on=server)
        client.do("ping")
        with closing(sqlite3.connect(tmp_path / "railway-rivals.sqlite3", DEADLINE)) as other:
            other.execute("BEGIN IMMEDIATE")
            server.stop()
        assert (server.process.returncode, "so it was cut off" in server.log) == (0, True)
