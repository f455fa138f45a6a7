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
from contextlib import suppress

from bots import catalog
from bots.fair_queue import FairQueue
from bots.lane import Lane
from bots.worker import Decide, Worker, WorkerLost
from games.engines.sight import Decision, Sight
from games.rooms import metrics
from games.rooms.bots import ASKER, BotFailure

logger = logging.getLogger(__name__)

THINKING_SECONDS = 10
LANE_SECONDS = 6
"""How long a compiled level has, queue and all. It leaves its understudy time to beat the
watchdog."""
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
        self._lanes: dict[tuple[str, str], Lane] = {}
        self._closed = False

    def levels(self, game: str) -> Sequence[str]:
        return tuple(level for level in catalog.levels(game) if not self._is_broken(game, level))

    def missing(self, game: str) -> Sequence[str]:
        broken = (level for level in catalog.levels(game) if self._is_broken(game, level))
        return (*catalog.missing(game), *broken)

    def adviser(self, game: str) -> str:
        return "expert" if "expert" in catalog.levels(game) else catalog.understudy(game)

    def prepare(self, game: str, level: str) -> None:
        if (game, level) not in self._lanes and (lane := self._lane(game, level)):
            lane.prepare()

    async def think(self, level: str, sight: Sight) -> Decision:
        if catalog.is_compiled(sight.game, level):
            if decision := await self._think_in_lane(level, sight):
                return decision
            metrics.UNDERSTUDY_MOVES.labels(sight.game, level).inc()
            level = catalog.understudy(sight.game)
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
        for lane in self._lanes.values():
            lane.close()

    def _is_broken(self, game: str, level: str) -> bool:
        lane = self._lanes.get((game, level))
        return lane is not None and lane.is_broken

    def _lane(self, game: str, level: str) -> Lane | None:
        if self._closed or not catalog.is_compiled(game, level) or level in catalog.missing(game):
            return None
        if (game, level) not in self._lanes:
            self._lanes[game, level] = Lane(game, level, self._decide, self._seconds)
        return self._lanes[game, level]

    async def _think_in_lane(self, level: str, sight: Sight) -> Decision | None:
        if lane := self._lane(sight.game, level):
            with suppress(TimeoutError):
                async with asyncio.timeout(LANE_SECONDS):
                    return await asyncio.wrap_future(lane.ask(ASKER.get(), sight))
        return None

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
