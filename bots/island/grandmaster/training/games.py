"""The games that the network learns from: every island and size of table, the usual ones most."""

import random

import numpy as np

from bots.island.grandmaster.kernels import self_play
from bots.island.grandmaster.kernels.mind import INPUTS, Mind
from bots.island.grandmaster.kernels.records import SEATS
from bots.island.grandmaster.mirror import game_of, island_of
from bots.island.grandmaster.swaps import swaps
from bots.island.grandmaster.training.fitting import Lessons
from games.engines.chance import RandomChance
from games.engines.island.components.layouts import LayoutName
from games.engines.island.options import IslandOptions
from games.engines.island.rules.turns import new_game

TABLES: dict[tuple[LayoutName, int], int] = {
    ("classic", 4): 58,
    ("classic", 3): 8,
    ("classic", 2): 16,
    ("lagoon", 4): 7,
    ("lagoon", 3): 4,
    ("large", 5): 3,
    ("large", 6): 4,
}
UNUSUAL = 0.15
"""The share of games with another target, and the share with another hand limit."""
TRADING = 0.25
"""The share in which players trade with each other, which doubles the work."""
GAMES_ON_A_BOARD = 2
MOST_ROWS = 3000
TRACE = 0.9


def lessons(mind: Mind, games: int, rng: random.Random) -> Lessons:
    inputs, notes = np.empty((MOST_ROWS, INPUTS), "f4"), np.empty((MOST_ROWS, 3), "f4")
    played = []
    for _ in range(games // GAMES_ON_A_BOARD):
        ((layout, seats),) = rng.choices(list(TABLES), list(TABLES.values()))
        options = IslandOptions(
            layout=layout,
            target=rng.randint(8, 15) if rng.random() < UNUSUAL else 10,
            hand_limit=rng.randint(8, 12) if rng.random() < UNUSUAL else 7,
        )
        state = new_game(options, seats, RandomChance(rng))
        mind["island"] = island_of(state.board, seats, False)
        start = game_of(state)
        for _ in range(GAMES_ON_A_BOARD):
            # Between two, a trade can't help both.
            trades = swaps((1, 1)) if seats > 2 and rng.random() < TRADING else swaps()
            prices, game = np.empty((len(trades), SEATS, 4)), start.copy()
            mind["random"], mind["planned"] = rng.getrandbits(63), 0
            rows = self_play.play(mind, game, trades, prices, TRACE, inputs, notes)
            targets = notes[:rows, self_play.TARGET].copy()
            played.append((inputs[:rows].copy(), targets, np.full(rows // seats, seats)))
    return Lessons(*map(np.concatenate, zip(*played, strict=True)))
