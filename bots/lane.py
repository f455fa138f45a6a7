"""One compiled level's worker and queue, apart from the pool's so that no other bot waits on it."""

import logging
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor

from msgspec import structs

from bots.effort import Effort
from bots.fair_queue import FairQueue
from bots.worker import Decide, Worker, WorkerLost
from games.engines.sight import Decision, Sight
from games.rooms.bots import Asker

logger = logging.getLogger(__name__)

LOADING_SECONDS = 900
PROMPT_LOADING_SECONDS = 5
"""Long enough to read the cache. A worker that takes longer is compiling."""
MOST_FAILED_LOADS = 2


class Lane:
    """Its answer is None where it has none, and the caller then asks a weaker level."""

    def __init__(self, game: str, level: str, decide: Decide, seconds: float) -> None:
        self._game, self._level, self._decide, self._seconds = game, level, decide, seconds
        self._thread = ThreadPoolExecutor(1, f"{game}-{level}")
        self._questions: FairQueue[tuple[Sight, Future[Decision | None]]] = FairQueue()
        self._effort = Effort()
        self._worker: Worker | None = None
        self._loading_since: float | None = None
        self._failed_loads = 0
        self._closed = False
        self._starting = threading.Lock()

    @property
    def is_broken(self) -> bool:
        return self._failed_loads >= MOST_FAILED_LOADS

    @property
    def is_compiling(self) -> bool:
        since = self._loading_since
        return since is not None and time.monotonic() - since > PROMPT_LOADING_SECONDS

    def prepare(self) -> Future[Worker | None]:
        return self._thread.submit(self._loaded_worker)

    def ask(self, asker: Asker, sight: Sight) -> Future[Decision | None]:
        answer: Future[Decision | None] = Future()
        if self.is_broken or self.is_compiling:
            answer.set_result(None)
        else:
            self._questions.put(asker, (sight, answer))
            self._thread.submit(self._answer_next)
        return answer

    def close(self) -> None:
        with self._starting:
            self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        while question := self._questions.take():
            _, (_, answer) = question
            answer.cancel()
        self._end_worker()

    def _answer_next(self) -> None:
        worker = self._loaded_worker()
        if (question := self._questions.take()) is None:
            return
        asker, (sight, answer) = question
        if not answer.set_running_or_notify_cancel():
            return
        effort, began = self._effort.with_waiting(len(self._questions)), time.monotonic()
        sight = structs.replace(sight, effort=effort)
        answer.set_result(self._think(worker, sight) if worker else None)
        seconds = time.monotonic() - began
        self._questions.charge(asker, seconds)
        self._effort.note(effort, seconds)

    def _think(self, worker: Worker, sight: Sight) -> Decision | None:
        try:
            answer = worker.ask(self._level, sight, self._seconds)
        except WorkerLost as loss:
            self._end_worker()
            answer = str(loss)
        if isinstance(answer, Decision):
            return answer
        self._complain("gave no move", answer)
        return None

    def _loaded_worker(self) -> Worker | None:
        while self._worker is None and not (self.is_broken or self._closed):
            self._loading_since = time.monotonic()
            fault = self._load()
            self._loading_since = None
            if fault is None:
                self._failed_loads = 0
            else:
                self._end_worker()
                self._failed_loads += 1
                self._complain("is withdrawn" if self.is_broken else "did not load", fault)
        return self._worker

    def _load(self) -> str | None:
        try:
            with self._starting:
                if self._closed:
                    return None
                worker = self._worker = Worker(self._decide)
            return worker.load(self._game, self._level, LOADING_SECONDS)
        except (WorkerLost, OSError) as loss:
            return str(loss)

    def _end_worker(self) -> None:
        with self._starting:
            worker, self._worker = self._worker, None
        if worker:
            worker.end()

    def _complain(self, what: str, why: str) -> None:
        if not self._closed:
            logger.warning("The %s %s %s: %s", self._game, self._level, what, why)
