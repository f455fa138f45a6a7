"""Tunes the master's weights by self-play: `python -m bots.island.master.tune`.

Four masters with different nudges share each game. They trade with each other, and the dice are
balanced, so that luck hides less.
"""

import random

from bots.arena.table import Table
from bots.arena.tuning import Results, nudged, tune
from bots.island.master.player import Master
from bots.island.master.weights import TUNED_FILE, Weights
from games.engines.island.engine import ENGINE
from games.engines.island.options import IslandOptions

NUDGE = 0.4
"""The spread of a nudge, as the logarithm of the factor."""
STEP = 0.25
POINTS_FOR_WINNING = 1.5
SEATS = 4


def trial(weights: Weights, seed: str, number: int) -> Results:
    rng = random.Random(f"{seed} nudges {number}")
    nudges = [[rng.choice((-1.0, 1.0)) for _ in Weights.__struct_fields__] for _ in range(SEATS)]

    def margins(by: float) -> list[float]:
        masters = [Master(nudged(weights, nudge, by)) for nudge in nudges]
        table = Table(ENGINE, IslandOptions(balanced_dice=True), masters, f"{seed} trial {number}")
        state = table.play().state
        scores = [
            min(score, state.options.target) + POINTS_FOR_WINNING * (seat == state.winner)
            for seat, score in enumerate(ENGINE.scores(state))
        ]
        return [score - sum(scores) / SEATS for score in scores]

    pairs = zip(nudges, margins(NUDGE), margins(-NUDGE), strict=True)
    return [(nudge, (forward - backward) / 2) for nudge, forward, backward in pairs]


def main(argv: list[str] | None = None) -> None:
    tune(Weights(), trial, STEP, TUNED_FILE, argv)


if __name__ == "__main__":
    main()
