"""Sliding windows of recent hits: in Redis when it answers, and otherwise in this process."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import cache

from django.conf import settings
from limits import RateLimitItemPerSecond
from limits.storage import RedisStorage
from limits.strategies import MovingWindowRateLimiter
from redis import RedisError

logger = logging.getLogger(__name__)

REDIS_RETRY_SECONDS = 5
SWEEP_SECONDS = 60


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


class SharedWindows:
    def __init__(self, url: str) -> None:
        address = url.replace("unix://", "redis+unix://", 1)
        storage = RedisStorage(address, socket_timeout=0.5, socket_connect_timeout=0.5)
        self._limiter = MovingWindowRateLimiter(storage)
        self._fallback = LocalWindows()
        self._retry_at = 0.0

    def has_room(self, key: str, most: int, seconds: int, *, hit: bool) -> bool:
        if time.monotonic() >= self._retry_at:
            ask = self._limiter.hit if hit else self._limiter.test
            try:
                return ask(RateLimitItemPerSecond(most, seconds), key)
            except RedisError as error:
                logger.warning("Rate limits count in this process alone for now: %s", error)
                self._retry_at = time.monotonic() + REDIS_RETRY_SECONDS
        return self._fallback.has_room(key, most, seconds, hit=hit)


@cache
def windows() -> LocalWindows | SharedWindows:
    return SharedWindows(settings.REDIS_URL) if settings.REDIS_URL else LocalWindows()
