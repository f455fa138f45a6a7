"""Who may play in the arena: a game's levels, and the bots in its package's `SPARRING`.

Those are yardsticks and exploiters. The catalog doesn't know them, so no lobby offers them.
"""

import importlib
import importlib.util
from collections.abc import Mapping

from bots import catalog
from bots.catalog import Strategy, UnknownLevel
from bots.compiled import Compiled


def sparring(game: str) -> Mapping[str, Strategy]:
    package = f"bots.{game}"
    if importlib.util.find_spec(package) is None:
        return {}
    return getattr(importlib.import_module(package), "SPARRING", {})


def entrant(game: str, name: str) -> Strategy:
    if name in (partners := sparring(game)):
        return partners[name]
    try:
        return catalog.strategy(game, name)
    except UnknownLevel as error:
        if not partners:
            raise
        raise UnknownLevel(f"{error} The arena also has: {', '.join(partners)}.") from None


def warmed_up(game: str, name: str) -> Strategy:
    """With any compiling done, so that it is not timed as thinking."""
    if isinstance(strategy := entrant(game, name), Compiled):
        strategy.load()
    return strategy
