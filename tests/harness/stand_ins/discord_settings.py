"""Settings for a test server that signs in at the stand-in for Discord."""

from tests.harness.settings import *  # noqa: F403

ROOT_URLCONF = "tests.harness.stand_ins.discord_urls"
