import asyncio
import time

from django.conf import settings

from games.rooms.clock import Clock


def skipped(data_dir):
    file = data_dir / "skipped-seconds"
    return float(file.read_text()) if file.exists() else 0


def skip(data_dir, seconds):
    draft = data_dir / "skipped-seconds.new"
    draft.write_text(str(skipped(data_dir) + seconds))
    draft.replace(data_dir / "skipped-seconds")


class SkippingClock(Clock):
    """Real time, plus whatever a test has skipped, for every server that shares a DATA_DIR."""

    def now(self):
        return time.time() + skipped(settings.DATA_DIR)

    async def sleep_until(self, moment):
        while (left := moment - self.now()) > 0:  # noqa: ASYNC110 - a skip wakes nothing
            await asyncio.sleep(min(left, 0.05))
