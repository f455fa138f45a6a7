"""Tells other processes that a room has changed, over the channel layer.

A nudge carries no state and may be lost: it only saves waiting for the next poll.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from games.rooms.supervisor import Supervisor

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1
PATIENCE_SECONDS = 2
PEOPLE_CHANGED = 0
"""In place of a log position, when it is who is connected that has changed."""


class Nudges:
    def __init__(self, layer: Any, on_nudge: Callable[[int, int], None]) -> None:
        """With no layer there is nobody to tell."""
        self._layer = layer
        self._on_nudge = on_nudge
        self._channel = ""
        self._wanted: set[int] = set()
        self._followed: set[int] = set()
        self._unsent: dict[tuple[int, bool], int] = {}
        self._work = asyncio.Event()
        self._has_channel = asyncio.Event()
        self.working = layer is not None

    def start(self, supervisor: Supervisor) -> None:
        if self._layer:
            supervisor.repeat("sending nudges", self._send)
            supervisor.repeat("receiving nudges", self._receive)

    def follow(self, room_id: int) -> None:
        self._wanted.add(room_id)
        self._work.set()

    def unfollow(self, room_id: int) -> None:
        self._wanted.discard(room_id)
        self._work.set()

    def tell(self, room_id: int, n: int) -> None:
        """Never waits, so a slow Redis can't slow a move."""
        if self._layer:
            self._unsent[room_id, n == PEOPLE_CHANGED] = n
            self._work.set()

    async def _send(self) -> None:
        from redis import RedisError

        await self._work.wait()
        self._work.clear()
        unsent, self._unsent = self._unsent, {}
        try:
            await self._subscribe()
            for (room_id, _), n in unsent.items():
                message = {"type": "room.changed", "room": room_id, "n": n, "from": self._channel}
                await _in_time(self._layer.group_send(f"room.{room_id}", message))
        except (RedisError, OSError) as error:
            if self.working:
                logger.warning("Redis is not answering, so rooms go by polling: %r", error)
            self.working = False
            self._work.set()
            await asyncio.sleep(RETRY_SECONDS)
        else:
            if unsent and not self.working:
                logger.info("Redis is answering again.")
                self.working = True

    async def _subscribe(self) -> None:
        if not self._channel:
            self._channel = await _in_time(self._layer.new_channel())
            self._has_channel.set()
        if self._wanted == self._followed:
            return
        for room_id in self._wanted - self._followed:
            await _in_time(self._layer.group_add(f"room.{room_id}", self._channel))
            self._followed.add(room_id)
        for room_id in self._followed - self._wanted:
            await _in_time(self._layer.group_discard(f"room.{room_id}", self._channel))
            self._followed.discard(room_id)

    async def _receive(self) -> None:
        await self._has_channel.wait()
        while True:
            message = await self._layer.receive(self._channel)
            if message["from"] != self._channel:
                self._on_nudge(message["room"], message["n"])


async def _in_time(call: Awaitable[Any]) -> Any:
    async with asyncio.timeout(PATIENCE_SECONDS):
        return await call
