"""A room's socket. It reads commands and hands them to the live room, which does the rest."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from accounts import limits
from accounts.languages import ENGLISH
from accounts.refusals import Refusal
from accounts.words import say
from games.rooms import metrics
from games.rooms.live.hub import Hub
from games.rooms.live.passes import Pass
from games.rooms.live.room import LiveRoom
from games.rooms.live.viewers import Viewer
from games.rooms.protocol import commands, messages
from games.rooms.sockets.answers import answer
from games.rooms.sockets.handshake import Handshake

logger = logging.getLogger(__name__)

# This many rate-limited messages in a row are a flood.
FLOOD = 200
EXTRA_LIMITS = {
    commands.Chat: limits.CHAT,
    commands.Join: limits.JOINS,
    commands.LookBack: limits.LOOKS_BACK,
}
# An ASGI extension of our own server's, and the type of its message.
SEND_PIECES = "websocket.send.pieces"


class DirectConsumer(AsyncWebsocketConsumer):
    """Hears only from its own client. With no channel of its own it never waits on Redis, which
    the hub listens to once for the whole process."""

    channel_layer_alias = None  # type: ignore[assignment]


class RoomConsumer(DirectConsumer):
    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self._hub = hub
        self._seat: tuple[LiveRoom, Viewer] | None = None
        self._pass: Pass | None = None
        self._code = ""
        self._language = ENGLISH
        self._closed = False
        self._limited = 0

    async def dispatch(self, message: Any) -> None:
        """Channels' own first hops to a thread to tidy database connections, which costs over a
        tenth of a move. This consumer has none there: its queries go through `Database`."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        metrics.SOCKETS.inc()
        task = asyncio.current_task()
        assert task is not None
        task.add_done_callback(self._stopped)
        handshake = Handshake(self.scope)
        self._code, self._language = handshake.code, handshake.language
        if handshake.is_cross_origin:
            logger.warning("Room %s: refused a socket from another origin", self._code)
            await self.close()
            return
        await self.accept()
        self._hub.start()
        try:
            async with self._hub.doorway.turn():
                found, person = await self._hub.services.database.run(handshake.look_up)
                room = await self._hub.room(found.pk, found.code or "")
                self._seat = room, await room.enter(self, person, self._language)
            if person:
                self._pass = Pass(handshake.look_again, person.id, self._end)
                self._hub.passes.add(self._pass)
        except Refusal as refusal:
            await self.dismiss(refusal)
        self._hub.people_changed()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._closed or self._seat is None:
            return
        if text_data is None or len(text_data.encode()) > commands.MAX_MESSAGE_BYTES:
            await self.dismiss(
                Refusal(
                    "malformed", say("socket.not_text", "Send JSON as text, at most 16,384 bytes.")
                )
            )
            return
        room, viewer = self._seat
        began = time.perf_counter()
        try:
            command = await self._read(text_data, viewer.player)
            reply = messages.ok(
                command.id, await answer(room, viewer.player, command), self._language
            )
        except Refusal as refusal:
            reply = messages.error(commands.id_in(text_data), refusal, self._language)
            self._limited = self._limited + 1 if refusal.code == "rate_limited" else 0
        except Exception:
            logger.exception("Room %s: a command failed", room.code)
            failure = Refusal(
                "server_error", say("socket.failed", "Something went wrong on the server.")
            )
            reply = messages.error(commands.id_in(text_data), failure, self._language)
        else:
            self._limited = 0
            if isinstance(command, commands.Act):
                metrics.MOVE_SECONDS.observe(time.perf_counter() - began)
        await self.deliver(reply)
        if self._limited > FLOOD:
            await self.dismiss(Refusal("rate_limited", say("socket.flood", "Too many messages.")))

    async def disconnect(self, code: int) -> None:
        await self._leave()

    async def deliver(self, text: str) -> None:
        # A socket that is closing will say so itself, and must not fail the sends to the others.
        with suppress(Disconnected, OSError):
            await self.send(text)

    async def deliver_pieces(self, pieces: Sequence[bytes]) -> None:
        if SEND_PIECES in (self.scope.get("extensions") or ()):
            message: Any = {"type": SEND_PIECES, "pieces": pieces}
            await self.base_send(message)
        else:
            await self.deliver(b"".join(pieces).decode())

    async def dismiss(self, refusal: Refusal) -> None:
        if not self._closed:
            self._closed = True
            logger.info("Room %s: closed a socket: %s", self._code, refusal.message)
            await self.deliver(messages.error(None, refusal, self._language))
            await self.close(4000 + refusal.status)

    async def _end(self, refusal: Refusal) -> None:
        with suppress(Disconnected, OSError):
            await self.dismiss(refusal)
        await self._leave()

    async def _leave(self) -> None:
        self._hub.passes.discard(self._pass)
        self._pass = None
        if self._seat:
            (room, viewer), self._seat = self._seat, None
            await room.exit(viewer)
            self._hub.people_changed()

    def _stopped(self, _: object) -> None:
        """Channels doesn't call `disconnect` if the consumer fails, or is cancelled for being slow
        to close. Its player must still stop counting as present."""
        metrics.SOCKETS.dec()
        if self._seat:
            self._hub.services.supervisor.once(f"leaving room {self._code}", self._leave())

    async def _read(self, text: str, player: int) -> commands.Command:
        try:
            command = commands.read_command(text)
        except Refusal:
            await limits.MESSAGES.aspend(player)
            raise
        await (limits.MOVES if isinstance(command, commands.Act) else limits.MESSAGES).aspend(
            player
        )
        if extra := EXTRA_LIMITS.get(type(command)):
            await extra.aspend(player)
        return command
