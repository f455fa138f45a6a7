"""Hypothesis's way into the random games."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from tests.games.engines.conformance.playing import random_game, seeds


def examples(count):
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


class Position(tuple):
    """A game and one of its moves, which prints as where to find them."""

    def __new__(cls, key, seed, number):
        game = random_game(key, seed)
        position = super().__new__(cls, (game, game.moves[number % len(game.moves)]))
        position.address = f"random_game({key!r}, {seed}).moves[{number % len(game.moves)}]"
        return position

    def __repr__(self):
        return self.address


def positions(key):
    return st.builds(Position, st.just(key), st.sampled_from(seeds(key)), st.integers(0, 10**6))


def shown_to(game, state, viewer):
    engine = game.engine
    public = [engine.board(state), engine.view(state), engine.awaited(state)]
    if viewer is None:
        return public
    return [*public, engine.private_view(state, viewer), engine.legal(state, viewer)]


def everything_shown(game, state):
    return [shown_to(game, state, viewer)[1:] for viewer in game.viewers]
