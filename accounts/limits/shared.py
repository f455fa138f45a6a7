"""Sliding windows in Redis, which fall back on this process's own while it is away."""

import logging
import time

from limits import RateLimitItemPerSecond
from limits.storage import RedisStorage
from limits.strategies import MovingWindowRateLimiter
from redis import RedisError

from accounts.limits.local import Windows

logger = logging.getLogger(__name__)

REDIS_RETRY_SECONDS = 5


class SharedWindows:
    def __init__(self, url: str, fallback: Windows) -> None:
        address = url.replace("unix://", "redis+unix://", 1)
        storage = RedisStorage(address, socket_timeout=0.5, socket_connect_timeout=0.5)
        self._limiter = MovingWindowRateLimiter(storage)
        self._fallback = fallback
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
