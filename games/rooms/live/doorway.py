"""Lets sockets in a few at a time, so that a crowd that arrives at once holds up no move."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from accounts.refusals import unavailable
from games.rooms.store.database import Database

AT_ONCE = 4
PATIENCE_SECONDS = 30


class Doorway:
    """Coming in takes several queries on the thread that commits moves. The crowd waits here,
    where its wait neither delays a commit nor is taken for the database's silence."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._places = asyncio.Semaphore(AT_ONCE)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Raises an `unavailable` refusal if the turn doesn't come."""
        waits = self._places.locked()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._places.acquire()
        except TimeoutError:
            raise unavailable() from None
        try:
            if waits and not self._database.is_answering:
                # Those ahead have found that out, and it takes seconds each time.
                raise unavailable()
            yield
        finally:
            self._places.release()
