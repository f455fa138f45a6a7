"""The bots on offer. Each game lists its own in `STRATEGIES`, in the package named by its key."""

import importlib
import importlib.util
import pickle
import random
from collections.abc import Callable, Mapping
from functools import cache

from bots import compiled
from bots.random_play import pick_at_random
from games.engines.sight import Decision, Sight

Strategy = Callable[[Sight, random.Random], Decision]
"""Keeps nothing between moves, and gives the same decision for the same sight and seed."""


class UnknownLevel(ValueError):
    """The game has no bot of that level. The message lists those that it has."""


_registered: dict[str, Mapping[str, Strategy]] = {}


def register(game: str, strategies: Mapping[str, Strategy]) -> None:
    """Offer bots for a game from outside, weakest first. Call it from a settings module."""
    try:
        pickle.dumps(strategies := dict(strategies))
    except (pickle.PicklingError, AttributeError) as error:
        raise TypeError(
            "Bots think in other processes, so each must be a function at the top of a module."
        ) from error
    _registered[game] = strategies
    _strategies.cache_clear()


def registered() -> dict[str, Mapping[str, Strategy]]:
    """By game, to be registered again in a process that loads no settings."""
    return dict(_registered)


def levels(game: str) -> tuple[str, ...]:
    """Those that can play here, weakest first."""
    absent = missing(game)
    return tuple(level for level in _strategies(game) if level not in absent)


def missing(game: str) -> tuple[str, ...]:
    """The levels that need numba, if it doesn't work here."""
    needy = tuple(level for level in _strategies(game) if is_compiled(game, level))
    return needy if needy and compiled.obstacle() else ()


def is_compiled(game: str, level: str) -> bool:
    return isinstance(_strategies(game).get(level), compiled.Compiled)


def understudy(game: str) -> str:
    """The strongest level that needs no numba, which moves when a compiled one can't."""
    return [level for level in _strategies(game) if not is_compiled(game, level)][-1]


def strategy(game: str, level: str) -> Strategy:
    if level not in _strategies(game):
        raise UnknownLevel(f"There is no {level!r} bot. Choose from: {', '.join(levels(game))}.")
    if is_compiled(game, level) and (obstacle := compiled.obstacle()):
        raise UnknownLevel(f"The {level!r} bot can't play here, because {obstacle}.")
    return _strategies(game)[level]


def load(game: str, level: str) -> None:
    """Do now whatever would make the level's first decision slow."""
    if isinstance(chosen := strategy(game, level), compiled.Compiled):
        chosen.load()


def decide(level: str, sight: Sight, rng: random.Random) -> Decision:
    """A stored room may have a level that is now missing, and its understudy then decides."""
    if is_compiled(sight.game, level) and compiled.obstacle():
        level = understudy(sight.game)
    return strategy(sight.game, level)(sight, random.Random(sight.seed) if sight.seed else rng)


@cache
def _strategies(game: str) -> Mapping[str, Strategy]:
    """A game needs no bots of its own to be played at random."""
    own, package = _registered.get(game), f"bots.{game}"
    if own is None and importlib.util.find_spec(package):
        # A game from outside may share its key with a module here, such as `pool`.
        own = getattr(importlib.import_module(package), "STRATEGIES", None)
    return {"random": pick_at_random, **(own or {})}
