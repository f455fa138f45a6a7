"""What one connection may cost the server: in a request's body, and in answers left unread."""

import asyncio
import socket
from typing import Any

import msgspec
from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import twisted_loop
from twisted.internet import reactor, tcp
from twisted.internet.protocol import connectionDone
from twisted.web.http import HTTPChannel

from accounts.web.api import too_large

# The admin's forms are the longest. The API refuses far sooner, in the visitor's language.
MAX_REQUEST_BYTES = 65_536
LINGER_SECONDS = 2
UNREAD_SECONDS = 60
ACCEPTED_AT_ONCE = 16


class Transport(tcp.Server):
    """Twisted asks the system whether a socket can be written to before every write, and then
    tells it to stop looking. It nearly always can, so this tries first and asks only if not."""

    _has_unsent = False

    def startWriting(self) -> None:  # noqa: N802
        if not self._has_unsent:
            self._has_unsent = True
            # Not at once, so that a state and its `ok` leave together.
            twisted_loop.call_soon(self._try_writing)

    def stopWriting(self) -> None:  # noqa: N802
        self._has_unsent = False
        super().stopWriting()  # type: ignore[no-untyped-call]

    def _try_writing(self) -> None:
        # A write that fails, or that ends the connection, is left for the reactor to repeat.
        if self._has_unsent and self.connected and (self.doWrite() or self._has_unsent):  # type: ignore[no-untyped-call]
            super().startWriting()  # type: ignore[no-untyped-call]


class Channel(HTTPChannel):
    is_refused = False

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._drained = asyncio.Event()
        self._drained.set()

    @property
    def is_backed_up(self) -> bool:
        return not self._drained.is_set()

    async def wait_for_reader(self) -> None:
        """Daphne would take a whole answer into memory, however slowly it is read."""
        try:
            async with asyncio.timeout(UNREAD_SECONDS):
                await self._drained.wait()
        except TimeoutError:
            transport: Any = self.transport
            transport.abortConnection()

    def connectionLost(self, reason: Any = connectionDone) -> None:  # noqa: N802
        self._drained.set()
        super().connectionLost(reason)  # type: ignore[no-untyped-call]

    def pauseProducing(self) -> None:  # noqa: N802
        self._drained.clear()
        super().pauseProducing()  # type: ignore[no-untyped-call]

    def resumeProducing(self) -> None:  # noqa: N802
        self._drained.set()
        super().resumeProducing()  # type: ignore[no-untyped-call]

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        if not self.is_refused:
            super().dataReceived(data)  # type: ignore[no-untyped-call]

    def refuse_body(self) -> None:
        if self.is_refused:
            return
        self.is_refused = True
        body = msgspec.json.encode(too_large().public())
        head = "HTTP/1.1 400 Bad Request\r\nContent-Type: application/json\r\nConnection: close"
        transport: Any = self.transport
        transport.write(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body)
        # Closing on a client that is still sending would reset it before it had read why.
        twisted_loop.call_later(LINGER_SECONDS, transport.abortConnection)


class Request(WebRequest):  # type: ignore[misc]
    """Daphne's own stores a body whole before the application can refuse it."""

    def __init__(self, *arguments: Any) -> None:
        # Django parses forms, and copes with more of the malformed ones.
        super().__init__(*arguments, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(0)
        if length and length > MAX_REQUEST_BYTES:
            self.channel.refuse_body()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if self.content.tell() + len(data) > MAX_REQUEST_BYTES:
            self.channel.refuse_body()
        else:
            super().handleContentChunk(data)

    def process(self) -> None:
        # Any client can send this, and it would change every address that the site makes.
        self.requestHeaders.removeHeader(b"Daphne-Root-Path")
        if self.channel.is_backed_up:
            # It asks for more without having read the last answer.
            self.transport.abortConnection()
        elif not self.channel.is_refused:
            super().process()


class Connections(HTTPFactory):  # type: ignore[misc]
    protocol = Channel

    def buildProtocol(self, address: Any) -> Any:  # noqa: N802
        channel = super().buildProtocol(address)
        channel.requestFactory = Request
        return channel


def listen(listener: socket.socket, server: Any) -> Any:
    listener.setblocking(False)
    port = reactor.adoptStreamPort(listener.fileno(), listener.family, Connections(server))
    port.transport, accept = Transport, port.doRead

    def accept_a_few() -> None:
        # Twisted takes a whole crowd at once, and then no move gets between their handshakes.
        port.numberAccepts = ACCEPTED_AT_ONCE
        accept()

    port.doRead = accept_a_few
    return port
