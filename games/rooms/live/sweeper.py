"""Wakes the slow games in which something is due, whether or not anyone is connected."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence

from accounts.refusals import Refusal
from games.rooms.live.room import LiveRoom
from games.rooms.live.services import Services
from games.rooms.store import waits

logger = logging.getLogger(__name__)

EVERY_SECONDS = 1
MOST_AT_ONCE = 50
# If the process that took a room dies before it commits anything, another takes it after this.
RETRY_SECONDS = 20
BROKEN_RETRY_SECONDS = 3600


class Sweeper:
    def __init__(self, services: Services, load: Callable[[int, str], Awaitable[LiveRoom]]) -> None:
        self._services = services
        self._load = load
        self._next_at = 0.0
        self._waking: asyncio.Task[None] | None = None

    async def sweep(self, places: int) -> None:
        """`places` is how many more rooms may be loaded."""
        services, now = self._services, self._services.clock.now()
        if now < self._next_at:
            return
        busy = self._waking is not None and not self._waking.done()
        most = 0 if busy else max(0, min(places, MOST_AT_ONCE))
        due = await services.database.run(self._look, now, most)
        self._next_at = now if len(due) == MOST_AT_ONCE else now + EVERY_SECONDS
        if due:
            self._waking = services.supervisor.once("waking slow games", self._wake(due))

    def vouch(self, now: float) -> None:
        """That the site is up. It blocks."""
        self._services.uptime.look(now, self._services.database.interruptions)

    def _look(self, now: float, most: int) -> list[tuple[int, str]]:
        self.vouch(now)
        return waits.take_due(now, most, now + RETRY_SECONDS)

    async def _wake(self, due: Sequence[tuple[int, str]]) -> None:
        """One at a time, so that a move waits for the loading of one room at most."""
        services = self._services
        for room_id, code in due:
            try:
                await (await self._load(room_id, code)).wake()
            except Exception as error:
                if isinstance(error, Refusal) and error.code == "unavailable":
                    raise
                logger.exception("Room %s: it is due, but can't be played on", code)
                later = services.clock.now() + BROKEN_RETRY_SECONDS
                await services.database.run(waits.put_off, room_id, later)
