"""The site's bots, which think in low-priority processes so that people never wait on them.

`ProcessPoolExecutor` won't do: it can't stop one stuck task, and one dead worker breaks it whole.
"""

import asyncio
import logging
import os
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from bots import catalog
from bots.fair_queue import FairQueue
from bots.worker import Decide, Worker, WorkerLost
from games.engines.sight import Decision, Sight
from games.rooms.bots import ASKER, BotFailure

logger = logging.getLogger(__name__)

THINKING_SECONDS = 10
# At least two, so that one stuck bot leaves a worker for the other tables.
WORKERS = min(max(os.cpu_count() or 2, 2), 4)


class BotPool:
    def __init__(self, decide: Decide = catalog.decide, seconds: float = THINKING_SECONDS) -> None:
        self._decide = decide
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(WORKERS, "bot")
        self._workers: dict[int, Worker] = {}
        """Each thread's, started when it is first needed."""
        self._questions: FairQueue[tuple[str, Sight, Future[Decision]]] = FairQueue()
        self._closed = False

    def levels(self, game: str) -> Sequence[str]:
        return catalog.levels(game)

    def adviser(self, game: str) -> str:
        levels = catalog.levels(game)
        return "expert" if "expert" in levels else levels[-1]

    async def think(self, level: str, sight: Sight) -> Decision:
        answer: Future[Decision] = Future()
        self._questions.put(ASKER.get(), (level, sight, answer))
        self._threads.submit(self._answer_next)
        return await asyncio.wrap_future(answer)

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        while question := self._questions.take():
            _, (_, _, answer) = question
            answer.cancel()
        for worker in list(self._workers.values()):
            worker.end()

    def _answer_next(self) -> None:
        """Which question that is, is decided only now that a worker is free."""
        if (question := self._questions.take()) is None:
            return
        asker, (level, sight, answer) = question
        if not answer.set_running_or_notify_cancel():
            return
        began = time.monotonic()
        try:
            answer.set_result(self._ask(level, sight))
        except Exception as error:  # noqa: BLE001 - handed to whoever asked
            answer.set_exception(error)
        self._questions.charge(asker, time.monotonic() - began)

    def _ask(self, level: str, sight: Sight, *, retry: bool = True) -> Decision:
        thread = threading.get_ident()
        if thread not in self._workers:
            self._workers[thread] = Worker(self._decide)
        try:
            answer = self._workers[thread].ask(level, sight, self._seconds)
        except WorkerLost as loss:
            self._workers.pop(thread).end()
            # A worker that was killed is no fault of this bot's, so it gets another.
            if loss.__cause__ and retry and not self._closed:
                logger.warning("A bot worker died, and is being replaced.")
                return self._ask(level, sight, retry=False)
            raise BotFailure(str(loss)) from loss
        if isinstance(answer, str):
            raise BotFailure(answer)
        return answer
