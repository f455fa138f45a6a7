"""When the site was down: every process renews one heartbeat, and the first back notes the gap."""

import logging
import time

from django.db import transaction

from games.models import Heartbeat, Outage

logger = logging.getLogger(__name__)

BEAT_SECONDS = 5
LEAST_OUTAGE_SECONDS = 15


class Uptime:
    """What this process knows. `look` blocks, and is called on the database's thread alone."""

    def __init__(self, known_until: float = 0) -> None:
        self.outages: list[Outage] = []
        self.known_until = known_until
        """No outage before this time is missing from the list."""
        self._beat_at = 0.0
        self._looked: tuple[float, int] | None = None

    def look(self, now: float, interruptions: int) -> None:
        """`interruptions` is the database's count of them."""
        unbroken = self._has_been_up(interruptions)
        if not unbroken or now >= self._beat_at + BEAT_SECONDS:
            _beat(now, unbroken=unbroken)
            self._beat_at = now
            # Another process notes an outage only if this one has missed its beats too.
            latest = self.outages[-1].ended if self.outages else 0
            self.outages += Outage.objects.filter(ended__gt=latest).order_by("ended")
        self.known_until, self._looked = now, (time.time(), interruptions)

    def _has_been_up(self, interruptions: int) -> bool:
        """Since its last look. By real time, which shows a machine that was put to sleep."""
        if self._looked is None:
            return False
        at, before = self._looked
        return before == interruptions and time.time() < at + LEAST_OUTAGE_SECONDS - BEAT_SECONDS


def is_behind(now: float) -> bool:
    """There may be an outage that no process has noted yet, and so deadlines about to move."""
    return Heartbeat.objects.filter(at__lte=now - LEAST_OUTAGE_SECONDS).exists()


def _beat(now: float, *, unbroken: bool) -> None:
    earlier = Heartbeat.objects.filter(pk=1, at__lt=now)
    if unbroken:
        earlier.update(at=now)
        return
    with transaction.atomic():
        last = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": now})[0].at
        earlier.update(at=now)
        if now - last >= LEAST_OUTAGE_SECONDS:
            Outage.objects.create(began=last, ended=now)
            logger.info("The site was down for %d s, which slow games get back.", now - last)
