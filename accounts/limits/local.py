"""Sliding windows of recent hits, counted in this process."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Protocol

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
