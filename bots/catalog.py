"""The bots on offer. Each game lists its own in `STRATEGIES`, in the package named by its key."""

import importlib
import importlib.util
import random
from collections.abc import Callable, Mapping
from functools import cache

from bots.random_play import pick_at_random
from games.engines.sight import Decision, Sight

Strategy = Callable[[Sight, random.Random], Decision]
"""Keeps nothing between moves, and gives the same decision for the same sight and seed."""


class UnknownLevel(ValueError):
    """The game has no bot of that level. The message lists those that it has."""


def levels(game: str) -> tuple[str, ...]:
    """Weakest first."""
    return tuple(_strategies(game))


def strategy(game: str, level: str) -> Strategy:
    if level not in _strategies(game):
        raise UnknownLevel(f"There is no {level!r} bot. Choose from: {', '.join(levels(game))}.")
    return _strategies(game)[level]


def decide(level: str, sight: Sight, rng: random.Random) -> Decision:
    return strategy(sight.game, level)(sight, rng)


@cache
def _strategies(game: str) -> Mapping[str, Strategy]:
    """A game needs no bots of its own to be played at random."""
    package = f"bots.{game}"
    own = importlib.import_module(package).STRATEGIES if importlib.util.find_spec(package) else {}
    return {"random": pick_at_random, **own}
