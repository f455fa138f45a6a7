"""Tables of four sockets that make moves. They parse as little as they can, to stay cheap."""

import asyncio
import json
import random
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

SEATS = 4
PATIENCE_SECONDS = 60


class Table(ABC):
    def __init__(self) -> None:
        self.sockets: list[ClientConnection] = []
        self._readers: list[asyncio.Task[None]] = []
        self._news: asyncio.Future[None] | None = None

    @abstractmethod
    async def move(self) -> float:
        """Seconds from sending a move until all four have it."""

    @abstractmethod
    async def heard(self, index: int, message: bytes) -> None: ...

    @abstractmethod
    def is_settled(self) -> bool:
        """Whether everything that the last command causes has arrived."""

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))
        await asyncio.gather(*self._readers)

    async def add_socket(self, url: str, headers: dict[str, str] | None = None) -> None:
        socket = await connect(
            url,
            additional_headers=headers,
            compression=None,
            max_size=None,
            open_timeout=PATIENCE_SECONDS,
            ping_interval=None,
            proxy=None,
        )
        self._readers.append(asyncio.create_task(self._read(len(self.sockets), socket)))
        self.sockets.append(socket)

    async def settled(self) -> None:
        if not self.is_settled():
            self._news = asyncio.get_running_loop().create_future()
            await self._news

    async def _read(self, index: int, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                await self.heard(index, await socket.recv(decode=False))
                if self._news and not self._news.done() and self.is_settled():
                    self._news.set_result(None)


class Message(msgspec.Struct):
    type: str
    seq: int = 0
    legal: list[msgspec.Raw] = []
    result: msgspec.Raw = msgspec.Raw()
    message: str = ""


class OurTable(Table):
    _decode = msgspec.json.Decoder(Message).decode

    def __init__(self, servers: Sequence[Any], code: str) -> None:
        super().__init__()
        self.code = code
        self._answered: asyncio.Queue[str] | None = None
        self._addresses = [f"ws://127.0.0.1:{each.port}/ws/rooms/{code}/" for each in servers]
        self._states: dict[int, Message] = {}
        self._answer: Message | None = Message("ok")
        self._seq = 0
        self._rng = random.Random(code)
        self.games_finished = 0

    @classmethod
    async def open(cls, servers: Sequence[Any], guests: Sequence[Any], game: str) -> "OurTable":
        """With several servers, the players take them in turn."""
        table = cls(servers, await asyncio.to_thread(servers[0].open_room, guests[0], game))
        for index, guest in enumerate(guests):
            await table.enter(guest)
            await table.ask(index, "join")
        await table.start("start")
        return table

    async def enter(self, guest: Any) -> None:
        await self.add_socket(
            self._addresses[len(self.sockets) % len(self._addresses)], guest.headers
        )

    async def return_to(self, guests: Sequence[Any]) -> int:
        """Opens all their sockets at once, and gives the number that were refused."""
        self._answered = asyncio.Queue()
        await asyncio.gather(*map(self.enter, guests))
        return [await self._answered.get() for _ in guests].count("error")

    async def ask(self, index: int, kind: str, **fields: object) -> None:
        self._answer = None
        command = msgspec.json.encode({"type": kind, "id": secrets.token_hex(8), **fields})
        await self.sockets[index].send(command, text=True)
        await self.settled()
        if self._answer and self._answer.type == "error":
            raise RuntimeError(self._answer.message)

    async def start(self, how: str) -> None:
        self._seq = 0
        await self.ask(0, how)
        # Another process's sockets may hear of it later than the host does.
        while not self._movers():  # noqa: ASYNC110
            await asyncio.sleep(0.005)

    async def move(self) -> float:
        if not self._movers():
            self.games_finished += 1
            await self.start("rematch")
        index = self._movers()[0]
        action = self._rng.choice(self._states[index].legal)
        self._seq += 1
        began = time.perf_counter()
        await self.ask(index, "act", seq=self._seq - 1, action=action)
        return time.perf_counter() - began

    async def heard(self, index: int, message: bytes) -> None:
        if index < SEATS:
            heard = self._decode(message)
            if self._answered and heard.type in ("history", "error"):
                self._answered.put_nowait(heard.type)
            if heard.type == "state":
                self._states[index] = heard
            elif heard.type in ("ok", "error"):
                self._answer = heard

    def is_settled(self) -> bool:
        if self._answer is None or self._answer.type == "error":
            return self._answer is not None
        return all(state.seq == self._seq for state in self._states.values())

    def _movers(self) -> list[int]:
        return [index for index, state in self._states.items() if state.legal]


class PeerTable(Table):
    """Speaks socket.io's framing by hand, as its Python client would cost more than the server."""

    def __init__(self) -> None:
        super().__init__()
        self._match = secrets.token_hex(8)
        self._moves = 0
        self._waiting: set[int] = set()
        self._awaited = b""

    @classmethod
    async def open(cls, port: int) -> "PeerTable":
        table = cls()
        for index in range(SEATS):
            table._expect(b"0{", [index])
            await table.add_socket(f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket")
            await table.settled()
            table._expect(b"40/trivial,", [index])
            await table.sockets[index].send("40/trivial,")
            await table.settled()
            await table._emit(index, [index], "sync", table._match, str(index), None, SEATS)
        return table

    async def move(self) -> float:
        seat = self._moves % SEATS
        move = {"type": "MAKE_MOVE", "payload": {"type": "mark", "args": [], "playerID": str(seat)}}
        began = time.perf_counter()
        await self._emit(seat, range(SEATS), "update", move, self._moves, self._match, str(seat))
        self._moves += 1
        return time.perf_counter() - began

    async def heard(self, index: int, message: bytes) -> None:
        if message == b"2":
            await self.sockets[index].send("3")
        elif message.startswith(self._awaited):
            self._waiting.discard(index)

    def is_settled(self) -> bool:
        return not self._waiting

    def _expect(self, start: bytes, sockets: Sequence[int]) -> None:
        self._awaited, self._waiting = start, set(sockets)

    async def _emit(self, index: int, hearers: Sequence[int], event: str, *data: object) -> None:
        self._expect(f'42/trivial,["{event}"'.encode(), hearers)
        await self.sockets[index].send(f"42/trivial,{json.dumps([event, *data])}")
        await self.settled()
