"""Who gets the next free bot worker."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from games.rooms.bots import Asker

HALF_LIFE_SECONDS = 10
FORGOTTEN_SECONDS = 0.001

Job = TypeVar("Job")


class FairQueue(Generic[Job]):
    """Tables where people play come first. Then comes the host whose bots have lately thought
    least, however many tables they have, and then their oldest question."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._waiting: dict[Asker, deque[Job]] = {}
        self._used: dict[int | None, float] = {}
        self._faded_at = now()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        with self._lock:
            return sum(map(len, self._waiting.values()))

    def put(self, asker: Asker, job: Job) -> None:
        with self._lock:
            self._waiting.setdefault(asker, deque()).append(job)

    def take(self) -> tuple[Asker, Job] | None:
        with self._lock:
            if not self._waiting:
                return None
            asker = min(self._waiting, key=lambda a: (not a.playing, self._used.get(a.host, 0)))
            # To the back, so that hosts who are level take turns.
            jobs = self._waiting.pop(asker)
            job = jobs.popleft()
            if jobs:
                self._waiting[asker] = jobs
            return asker, job

    def charge(self, asker: Asker, seconds: float) -> None:
        with self._lock:
            if (age := self._now() - self._faded_at) >= 1:
                kept = 0.5 ** (age / HALF_LIFE_SECONDS)
                faded = ((host, used * kept) for host, used in self._used.items())
                self._used = {host: used for host, used in faded if used > FORGOTTEN_SECONDS}
                self._faded_at += age
            self._used[asker.host] = self._used.get(asker.host, 0) + seconds
