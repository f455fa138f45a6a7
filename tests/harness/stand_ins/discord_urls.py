"""The site's routes. allauth can't be imported from settings, so it is redirected from here."""

import os

from allauth.socialaccount.providers.discord.views import DiscordOAuth2Adapter

from railway_rivals.urls import *  # noqa: F403
from tests.harness.stand_ins.discord import adapter_urls

for attribute, address in adapter_urls(os.environ["TEST_DISCORD"]).items():
    setattr(DiscordOAuth2Adapter, attribute, address)
