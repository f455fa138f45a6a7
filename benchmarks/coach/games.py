"""The benchmark's games. No seed of theirs is one that the coach was fitted or tuned on."""

import random
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from bots import catalog
from bots.coach import SiteCoach
from bots.coach.fitting.tables import STRONG, play, varied_options
from games.engines.catalog import engine_for
from games.engines.contract import AnyEngine
from games.reviews.coach import PlayedGame
from games.reviews.findings import SeatReview

LEVELS = ("random", "beginner", "expert", "master")
TABLES = (2, 4)


def fresh_game(game: str, number: int) -> PlayedGame:
    """Tables of two and of four in turn, on any board. A third have only experts and masters."""
    engine, rng = engine_for(game), random.Random(f"benchmark {game} {number}")
    seats = TABLES[number % len(TABLES)]
    options = _options_for(engine, seats, rng)
    levels = rng.choices(STRONG if number % 3 == 0 else LEVELS, k=seats)
    return _game_of(engine, options, levels, rng)


def grandmasters_game(game: str, number: int) -> PlayedGame:
    """Against one master, on any board, in each seat by turns."""
    engine, rng = engine_for(game), random.Random(f"benchmark {game} grandmaster {number}")
    levels = ["grandmaster", "master"][:: 1 if number % 2 else -1]
    return _game_of(engine, _options_for(engine, len(levels), rng), levels, rng)


def _options_for(engine: AnyEngine, seats: int, rng: random.Random) -> Any:
    while seats not in engine.seats_for(options := varied_options(engine, rng)):
        pass
    return options


def _game_of(engine: AnyEngine, options: Any, levels: list[str], rng: random.Random) -> PlayedGame:
    strategies = [catalog.strategy(engine.key, each) for each in levels]
    return play(engine, options, levels, strategies, rng)


class Reviewed(NamedTuple):
    game: PlayedGame
    seats: Sequence[SeatReview]
    cpu: tuple[float, float]
    """The seconds that the graph took, and the rest."""


def reviewed(game: PlayedGame) -> Reviewed:
    coach, began = SiteCoach(), time.process_time()
    graph = coach.graph(game)
    drawn = time.process_time()
    seats = coach.judge(game, graph, lambda share: None)
    return Reviewed(game, seats, (drawn - began, time.process_time() - drawn))
