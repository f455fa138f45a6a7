"""Settings for the servers that tests start: the real ones, with a clock that can skip ahead."""

import os

from railway_rivals.settings import *  # noqa: F403
from tests.harness.stand_ins import loopback_services

NOTICE_SERVICES = loopback_services.NOTICE_SERVICES
ROOM_CLOCK = "tests.harness.clock.SkippingClock"
ROOM_BOTS = os.environ.get("TEST_BOTS", "bots.pool.BotPool")
REVIEW_COACH = os.environ.get("TEST_COACH", "bots.coach.SiteCoach")
