"""A player who does as the protocol asks: connects again, and repeats what had no answer."""

import asyncio
import json
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.soak.ledger import Command, Ledger, ShownMove

SILENCE_SECONDS = 3
RETRY_SECONDS = 0.2
CUT_SHARE = 0.03
REPEATED_SHARE = 0.01
# Another player's move can overtake one that was legal when it was chosen.
FAIR_REFUSALS = ("stale", "illegal")

_LOST = (OSError, TimeoutError, WebSocketException)


class Player:
    def __init__(
        self, code: str, guest: Any, ports: Sequence[int], ledger: Ledger, rng: random.Random
    ) -> None:
        self.state: dict[str, Any] = {}
        self.rng = rng
        self._code, self._guest, self._ports, self._ledger = code, guest, ports, ledger
        self._socket: ClientConnection | None = None

    @property
    def game_id(self) -> str | None:
        game_id: str | None = self.state["room"]["game_id"]
        return game_id

    async def until(self, condition: Callable[[], object]) -> None:
        while not (self._socket and condition()):
            try:
                socket = await self._connected()
                if not condition():
                    await self._wait_for_news(socket)
            except _LOST:
                await self._lose()

    async def do(self, kind: str, **fields: Any) -> None:
        ledger, rng = self._ledger, self.rng
        command = Command(self._code, rng.randbytes(8).hex(), fields.get("action"), ledger.now())
        ledger.commands.append(command)
        message = {"type": kind, "id": command.id, **fields}
        answer = await self._insist(command, message)
        if answer["type"] == "ok":
            command.acknowledged = ledger.now()
            ledger.answered[self._code] += 1
            if rng.random() < REPEATED_SHARE:
                answer = await self._insist(command, message)
        else:
            command.refused = True
        fair = command.refused and kind == "act" and answer["code"] in FAIR_REFUSALS
        if answer["type"] != "ok" and not fair:
            ledger.failures.append(f"In room {self._code}, {message} was answered {answer}.")

    def hang_up(self) -> None:
        if self._socket:
            self._socket.transport.abort()
        self._socket = None

    async def _insist(self, command: Command, message: dict[str, Any]) -> dict[str, Any]:
        while True:
            try:
                socket = await self._connected()
                command.sendings += 1
                await socket.send(json.dumps(message))
                if self.rng.random() < CUT_SHARE:
                    # Some are cut before the commit, and some between it and the answer.
                    await asyncio.sleep(self.rng.uniform(0, 0.01))
                    self._ledger.counts["Sockets cut with a command in flight"] += 1
                    self.hang_up()
                    continue
                answer = await self._answer(socket, command.id)
            except _LOST:
                await self._lose()
                continue
            if answer.get("code") != "unavailable":
                return answer
            await asyncio.sleep(RETRY_SECONDS)

    async def _connected(self) -> ClientConnection:
        if self._socket is None:
            self._socket = await connect(
                f"ws://127.0.0.1:{self.rng.choice(self._ports)}/ws/rooms/{self._code}/",
                additional_headers=self._guest.headers,
                max_size=None,
                open_timeout=SILENCE_SECONDS,
                ping_interval=None,
                proxy=None,
            )
            while (await self._hear(self._socket))["type"] != "history":
                pass
        return self._socket

    async def _lose(self) -> None:
        self.hang_up()
        await asyncio.sleep(RETRY_SECONDS)

    async def _wait_for_news(self, socket: ClientConnection) -> None:
        """A server that answers pings is trusted to send what happens, so one that fails to leaves
        its game unfinished."""
        with suppress(TimeoutError):
            await self._hear(socket)
            return
        await socket.send(json.dumps({"type": "ping", "id": "ping"}))
        await self._answer(socket, "ping")

    async def _answer(self, socket: ClientConnection, command_id: str) -> dict[str, Any]:
        while (message := await self._hear(socket)).get("id") != command_id:
            pass
        return message

    async def _hear(self, socket: ClientConnection) -> dict[str, Any]:
        async with asyncio.timeout(SILENCE_SECONDS):
            message: dict[str, Any] = json.loads(await socket.recv())
        match message:
            case {"type": "state"}:
                self._see(message)
            case {"type": "history", "game_id": game_id, "moves": moves}:
                self._note(game_id, moves)
                if [move["seq"] for move in moves] != list(range(1, self.state["seq"] + 1)):
                    self._ledger.failures.append(f"A history of game {game_id} has a gap.")
            case {"type": "error", "id": None, "code": code} if code != "unavailable":
                self._ledger.failures.append(f"A socket to room {self._code} was sent {message}.")
        return message

    def _see(self, state: dict[str, Any]) -> None:
        before, self.state = self.state, self.state | state
        game_id, seq = self.game_id, state["seq"]
        if game_id is None or not before or before["room"]["game_id"] != game_id:
            return
        if seq < before["seq"] or (state["move"] and seq != before["seq"] + 1):
            self._ledger.failures.append(f"Game {game_id} went from {before['seq']} to {seq}.")
        if state["move"]:
            self._note(game_id, [state["move"]])

    def _note(self, game_id: str, moves: Sequence[dict[str, Any]]) -> None:
        self._ledger.shown.update(
            ShownMove(game_id, move["seq"], move["seat"], move["by"], move["at"]) for move in moves
        )
