"""Daphne, with size limits, steady pings and a clean shutdown.

Daphne documents only its command line, so tests/railway_rivals/test_server.py pins what this uses.
"""

import asyncio
import gc
import logging
import math
import os
import secrets
import socket
import sys
import threading
from collections.abc import Sequence
from typing import Any

from daphne.server import Server, twisted_loop
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.internet import defer

from games.rooms.live.hub import Hub
from games.rooms.protocol.commands import MAX_MESSAGE_BYTES
from games.rooms.sockets.consumer import SEND_PIECES
from railway_rivals.transport import deflate
from railway_rivals.transport.connections import Request, listen
from railway_rivals.transport.outbox import Outbox, text_frame_head

logger = logging.getLogger(__name__)

SERVICE_RESTART = 1012
CLOSING_SECONDS = 1.5
STOPPING_SECONDS = 4.5


class RoomProtocol(WebSocketProtocol):  # type: ignore[misc]
    """Does its own pinging. Daphne pings only quiet sockets, so one that sends but never reads
    would be kept forever; and Autobahn pings on whole seconds, in bursts that delay moves."""

    _timer: asyncio.TimerHandle | None = None
    _awaited_pong: bytes | None = None
    _outbox: Outbox | None = None

    def onOpen(self) -> None:  # noqa: N802
        super().onOpen()
        self._outbox = Outbox(self.transport)
        self.transport.unregisterProducer()
        self.transport.registerProducer(self._outbox, True)
        # Its result is this protocol, and a cycle would wait for a full garbage collection.
        self.is_closed.addCallback(lambda _: None)
        self._ping_later()

    def onMessage(self, payload: bytes, isBinary: bool) -> None:  # noqa: N802, N803
        for extension in self.websocket_extensions_in_use:
            # Autobahn would keep its 40 KB until the next message, which makes another anyway.
            extension._decompressor = None
        super().onMessage(payload, isBinary)

    def onPong(self, payload: bytes) -> None:  # noqa: N802
        if payload == self._awaited_pong:
            self._ping_later()

    def onClose(self, *why: Any) -> None:  # noqa: N802
        self._stop_timer()
        super().onClose(*why)

    def handle_reply(self, message: dict[str, Any]) -> None:
        if message.get("type") != SEND_PIECES:
            super().handle_reply(message)
        elif self.state == self.STATE_OPEN:
            pieces = message["pieces"]
            worth = sum(map(len, pieces)) >= deflate.WORTH_BYTES
            if compressed := worth and bool(self.websocket_extensions_in_use):
                pieces = deflate.deflated(pieces)
            self._post([text_frame_head(sum(map(len, pieces)), compressed=compressed), *pieces])

    def serverSend(self, content: Any, binary: bool = False) -> None:  # noqa: N802
        # `sendMessage` holds what we send to the limit on what we receive, and colours a debug
        # line for every frame, logged or not.
        assert not binary, "Rooms send only text."
        if self.state == self.STATE_OPEN:
            payload = content.encode()
            self._post([text_frame_head(len(payload)) + payload])

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:  # noqa: N802
        """Pings, pongs and closes wait their turn, or they could land inside a message."""
        if self._outbox:
            self._post([data])
        else:
            super().sendData(data, sync, chopsize)

    def _post(self, pieces: Sequence[bytes]) -> None:
        assert self._outbox is not None
        if not self._outbox.send(pieces) and self.state != self.STATE_CLOSED:
            logger.warning("Dropped a socket that had left too much unread.")
            self.dropConnection(abort=True)

    def _ping_later(self) -> None:
        self._stop_timer()
        if settings.SOCKET_TIMEOUT:
            self._timer = twisted_loop.call_later(settings.SOCKET_TIMEOUT / 2, self._ping)

    def _ping(self) -> None:
        # Random, so that only a client that reads it can answer.
        self._awaited_pong = secrets.token_bytes(8)
        self.sendPing(self._awaited_pong)
        self._timer = twisted_loop.call_later(settings.SOCKET_TIMEOUT, self._drop)

    def _drop(self) -> None:
        self.dropConnection(abort=True)
        # After a client's close frame that does nothing, and Twisted waits for it to read the rest.
        self.transport.abortConnection()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._awaited_pong = None


class RoomServer(Server):  # type: ignore[misc]
    def __init__(self, application: Any, hub: Hub, listener: socket.socket, greeting: str) -> None:
        super().__init__(
            application,
            # Daphne insists on an endpoint. `_open` listens on the bound socket instead.
            endpoints=[listener],
            ping_interval=math.inf,
            # Its header would add nearly 3 KB to a table's first load.
            server_name="",
            websocket_max_message_size=MAX_MESSAGE_BYTES,
            websocket_max_frame_size=MAX_MESSAGE_BYTES,
            ready_callable=self._open,
        )
        self.endpoints: list[str] = []
        self._hub = hub
        self._listener = listener
        self._greeting = greeting

    def _open(self) -> None:
        self.ws_factory.protocol = RoomProtocol
        self.ws_factory.setProtocolOptions(perMessageCompressionAccept=deflate.accept)
        self._port = listen(self._listener, self)
        _favour_the_event_loop()
        twisted_loop.call_soon(self._hub.start)
        sys.stdout.write(f"{self._greeting}\n")
        sys.stdout.flush()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, RoomProtocol):
            scope.setdefault("extensions", {})[SEND_PIECES] = {}
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        await super().handle_reply(protocol, message)
        if isinstance(protocol, Request) and message.get("more_body"):
            # So that an answer whose reader has gone can be cancelled.
            await asyncio.sleep(0)
            if protocol.channel:
                await protocol.channel.wait_for_reader()

    def application_checker(self) -> None:
        # It makes a tuple for each connection every second. Thousands would bring on a garbage
        # collection each time, and so a full one every other minute.
        gc.disable()
        try:
            super().application_checker()
        finally:
            gc.enable()

    def kill_all_applications(self) -> defer.Deferred[None]:
        last_resort = threading.Timer(STOPPING_SECONDS, _stop_at_once)
        last_resort.daemon = True
        last_resort.start()
        return defer.Deferred.fromFuture(asyncio.ensure_future(self._close()))

    async def _close(self) -> None:
        """Tell every client to go elsewhere, let moves in flight finish, and give up the leases."""
        self._port.stopListening()
        self._listener.close()
        for protocol in self.connections:
            if isinstance(protocol, WebSocketProtocol) and protocol.state == protocol.STATE_OPEN:
                protocol.sendCloseFrame(code=SERVICE_RESTART)
        running = [
            task for each in self.connections.values() if (task := each.get("application_instance"))
        ]
        if running:
            await asyncio.wait(running, timeout=CLOSING_SECONDS)
        for task in running:
            task.cancel()
        if running:
            await asyncio.wait(running, timeout=CLOSING_SECONDS)
        await self._hub.stop()


def _stop_at_once() -> None:
    """A thread that waits on a locked or frozen database can't be interrupted. Leaving it is as
    safe as being killed, which loses no acknowledged move."""
    logger.warning("Work was still in hand after %s s, so it was cut off.", STOPPING_SECONDS)
    os._exit(0)


def _favour_the_event_loop() -> None:
    # The loop gives up the GIL at every send, and a busy thread would keep it for 5 ms each time.
    sys.setswitchinterval(0.0005)
    # Nothing loaded so far will ever be garbage, and a full collection stops every table.
    gc.freeze()
    # By default the futures and timers of waiting sockets count as growth, and soon bring one on.
    gc.set_threshold(5000, 4, 20)
