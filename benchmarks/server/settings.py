"""The real settings, with the trivial game on offer too."""

from benchmarks.server.trivial import Trivial
from games.engines.catalog import register
from railway_rivals.settings import *  # noqa: F403

register(Trivial())
