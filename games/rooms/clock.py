import asyncio
import time
from functools import cache

from django.conf import settings
from django.utils.module_loading import import_string


class Clock:
    """The time that deadlines go by. Tests name one in `settings.ROOM_CLOCK` that can skip."""

    def now(self) -> float:
        return time.time()

    async def sleep_until(self, moment: float) -> None:
        if (left := moment - self.now()) > 0:
            await asyncio.sleep(left)


@cache
def site_clock() -> Clock:
    clock: Clock = import_string(settings.ROOM_CLOCK)()
    return clock
