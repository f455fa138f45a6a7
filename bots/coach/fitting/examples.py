"""Positions to learn from, as arrays."""

import random
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.coach.chances import shares_of_the_win
from bots.coach.network import Array, level_inputs
from bots.coach.subject import subject_of
from games.reviews.coach import PlayedGame

POSITIONS = 32
"""From all through a game."""
AT_EACH_END, END_MOVES = 3, 16
"""And these besides from its first and its last moves, where one move changes the most."""


class Examples(NamedTuple):
    """A position has a row for each seat. Positions are in the order of play, game after game."""

    names: list[str]
    features: Array
    levels: Array
    won: Array
    seats: NDArray[np.int64]
    """By position."""
    game: NDArray[np.int64]
    """By position."""


def examples_from(games: Iterable[PlayedGame]) -> Examples:
    features, levels, won, seats, numbers = [], [], [], [], []
    for number, game in enumerate(games):
        subject, chosen = subject_of(game.engine.key), _chosen(len(game.moves), number)
        inputs, shares = level_inputs(game.levels), shares_of_the_win(game.places)
        for seq, (state, _) in enumerate(game.positions()):
            if seq in chosen:
                rows = subject.features(state)
                features.append(np.array([list(row.values()) for row in rows], np.float32))
                levels.append(inputs)
                won.append(shares)
                seats.append(len(rows))
                numbers.append(number)
    return Examples(
        list(rows[0]),
        np.concatenate(features),
        np.concatenate(levels, dtype=np.float32),
        np.concatenate(won, dtype=np.float32),
        np.array(seats),
        np.array(numbers),
    )


def _chosen(moves: int, seed: int) -> set[int]:
    rng, end = random.Random(seed), min(moves, END_MOVES)
    spread = {int((index + rng.random()) * moves / POSITIONS) for index in range(POSITIONS)}
    first, last = (rng.choices(range(end), k=AT_EACH_END) for _ in range(2))
    return spread | {*first, *(moves - 1 - back for back in last)}
