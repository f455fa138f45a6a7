"""The site's settings, with High Card on offer too."""

from bots import catalog as bots
from games.engines import catalog as games
from high_card.bots import STRATEGIES
from high_card.engine import ENGINE
from railway_rivals.settings import *  # noqa: F403
from railway_rivals.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "high_card"]
games.register(ENGINE)
bots.register(ENGINE.key, STRATEGIES)
