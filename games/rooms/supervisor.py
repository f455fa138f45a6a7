"""Background tasks that can't die unnoticed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine

from accounts.refusals import Refusal

logger = logging.getLogger(__name__)

RESTART_SECONDS = 1
CANCEL_AGAIN_SECONDS = 0.05


class Supervisor:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def once(self, name: str, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work, name=name)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def repeat(self, name: str, work: Callable[[], Awaitable[None]], seconds: float = 0) -> None:
        """Do it again and again, `seconds` apart, whether or not it fails."""

        async def forever() -> None:
            while True:
                try:
                    await work()
                except Exception as error:  # noqa: BLE001 - logged, then started again
                    _report(name, error)
                    await asyncio.sleep(RESTART_SECONDS)
                await asyncio.sleep(seconds)

        self.once(name, forever())

    async def stop(self) -> None:
        """Cancels again and again, since the Redis client can swallow a cancellation."""
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=CANCEL_AGAIN_SECONDS)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _report(task.get_name(), error)


def _report(name: str, error: BaseException) -> None:
    # An outage is logged once, where it is noticed, and not by every task that meets it.
    if not (isinstance(error, Refusal) and error.code == "unavailable"):
        logger.error("Background task failed: %s", name, exc_info=error)
