"""The games on offer: each package here that has an `engine` module with an `ENGINE` in it."""

import importlib
import pkgutil
from functools import cache

import games.engines
from accounts.words import say
from games.engines.contract import AnyEngine, Malformed


@cache
def engines() -> dict[str, AnyEngine]:
    return dict(_built_in())


@cache
def _built_in() -> dict[str, AnyEngine]:
    found: list[AnyEngine] = [
        importlib.import_module(f"games.engines.{module.name}.engine").ENGINE
        for module in pkgutil.iter_modules(games.engines.__path__)
        if module.ispkg
    ]
    return {engine.key: engine for engine in found}


def register(engine: AnyEngine) -> None:
    """Offer a game that lives outside this package. Call it from a settings module."""
    engines()[engine.key] = engine


def from_outside() -> list[str]:
    """The keys of the games that `register` has added."""
    return [key for key in engines() if key not in _built_in()]


def engine_for(key: str) -> AnyEngine:
    try:
        return engines()[key]
    except KeyError:
        keys = ", ".join(engines())
        raise Malformed(
            say("no_such_game", "There is no such game. Choose from: {games}.", games=keys)
        ) from None
