"""Sliding windows of recent hits: in Redis when it answers, and otherwise in this process."""

import threading
import time
from collections import deque
from collections.abc import Callable
from functools import cache
from typing import Protocol

from django.conf import settings

SWEEP_SECONDS = 60


class Windows(Protocol):
    def has_room(self, key: str, most: int, seconds: int, *, hit: bool) -> bool: ...


class LocalWindows:
    """The `limits` package's own memory store never forgets a key, and scans them all often."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._expiries: dict[str, deque[float]] = {}
        self._swept = now()
        self._lock = threading.Lock()

    def has_room(self, key: str, most: int, seconds: int, *, hit: bool) -> bool:
        with self._lock:
            now = self._now()
            if now - self._swept > SWEEP_SECONDS:
                self._expiries = {k: v for k, v in self._expiries.items() if v and v[-1] > now}
                self._swept = now
            expiries = self._expiries.setdefault(key, deque())
            while expiries and expiries[0] <= now:
                expiries.popleft()
            if len(expiries) >= most:
                return False
            if hit:
                expiries.append(now + seconds)
            return True


@cache
def windows() -> Windows:
    if not settings.REDIS_URL:
        return LocalWindows()
    # Redis's client takes 9 MB, so here and elsewhere it is imported only by a site that uses it.
    from accounts.shared_windows import SharedWindows

    return SharedWindows(settings.REDIS_URL, LocalWindows())
