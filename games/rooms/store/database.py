"""The rooms' way to the database: one thread with one connection, and commits made in groups."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import InterfaceError, OperationalError, connection

from accounts.refusals import Refusal, unavailable
from games.rooms.store import log
from games.rooms.store.log import Append

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 8
# Few enough that one group is being sent while the next waits for the disk.
MOST_IN_A_COMMIT = 25

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "room-database")
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._between_commits = asyncio.Event()
        self._between_commits.set()
        self.interruptions = 0
        """Rises when the database stops answering, and again when it is back."""
        self.is_answering = True

    async def run(self, query: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises an `unavailable` refusal when the database doesn't answer."""

        def call() -> T:
            try:
                return query(*args, **kwargs)
            except (OperationalError, InterfaceError):
                connection.close()
                # Left alone, the pool finds its other dead connections a second or more apiece.
                if pool := getattr(connection, "pool", None):
                    pool.check()
                raise

        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                answer = await asyncio.get_running_loop().run_in_executor(self._thread, call)
        except (OperationalError, InterfaceError, TimeoutError) as error:
            if self.is_answering:
                logger.error("The database is not answering: %r", error)
                self.interruptions += 1
            self.is_answering = False
            raise unavailable() from error
        if not self.is_answering:
            logger.info("The database is answering again.")
            self.interruptions += 1
            self.is_answering = True
        return answer

    async def commit(self, append: Append) -> bool:
        """True once it is durable; False if another writer had its place in the log."""
        outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, outcome))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        # The write goes ahead even if whoever asked for it stops waiting.
        return await asyncio.shield(outcome)

    async def give_way(self) -> None:
        """For long work on the event loop to call as it goes. It waits for the commit in hand,
        whose thread would get the GIL only in scraps."""
        await asyncio.sleep(0)
        await self._between_commits.wait()

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, lambda: connection.close())
        self._thread.shutdown()

    async def _write_all(self) -> None:
        # Whatever arrives during one commit shares the next, and its wait for the disk.
        while self._waiting:
            batch, self._waiting = (
                self._waiting[:MOST_IN_A_COMMIT],
                self._waiting[MOST_IN_A_COMMIT:],
            )
            self._between_commits.clear()
            try:
                await self._write(batch)
            finally:
                self._between_commits.set()

    async def _write(self, batch: list[tuple[Append, asyncio.Future[bool]]]) -> None:
        try:
            written = await self.run(log.commit, [append for append, _ in batch])
        except Exception as error:  # noqa: BLE001 - handed to those who are waiting
            if len(batch) > 1 and not isinstance(error, Refusal):
                # One room's bad write must not fail the others'.
                for each in batch:
                    await self._write([each])
            else:
                for _, outcome in batch:
                    outcome.set_exception(error)
                    if isinstance(error, Refusal):
                        # An outage is already logged, and asyncio would log it again, with a
                        # traceback, for each writer that has stopped waiting.
                        outcome.exception()
        else:
            for (_, outcome), result in zip(batch, written, strict=True):
                outcome.set_result(result)
