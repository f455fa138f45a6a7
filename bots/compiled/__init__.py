"""Levels that need numba, which is optional, large and slow to start.

Importing this package doesn't import numba, so the server may.
"""

from bots.compiled.cache import keep_compiled
from bots.compiled.level import Compiled
from bots.compiled.support import obstacle

__all__ = ["Compiled", "keep_compiled", "obstacle"]
