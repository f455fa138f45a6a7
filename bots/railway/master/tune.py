"""Tunes the master's weights by play: `python -m bots.railway.master.tune`.

Two masters with different nudges share each game with two experts, in Race and Classic by turns.
"""

import math
import random

from bots.arena.match import rotated
from bots.arena.table import Table
from bots.arena.tuning import Results, nudged, tune
from bots.catalog import Strategy
from bots.railway import expert
from bots.railway.master.player import Master
from bots.railway.master.weights import TUNED_FILE, Weights
from games.engines.railway.engine import ENGINE
from games.engines.railway.options import RailwayOptions

NUDGE = 0.3
"""The spread of a nudge, as the logarithm of the factor."""
STEP = 1.2
CLEAR_MARGIN = 30
MASTERS = 2


def trial(weights: Weights, seed: str, number: int) -> Results:
    rng = random.Random(f"{seed} nudges {number}")
    nudges = [[rng.choice((-1.0, 1.0)) for _ in Weights.__struct_fields__] for _ in range(MASTERS)]
    options = RailwayOptions(mode="classic" if number % 2 else "race")
    steps = number // 2

    def margins(by: float) -> list[float]:
        bots: list[Strategy] = []
        for nudge in nudges:
            bots += [Master(nudged(weights, nudge, by)), expert.decide]
        table = Table(ENGINE, options, rotated(bots, steps), f"{seed} trial {number}").play()
        scores = rotated([standing.score for standing in ENGINE.result(table.state) or ()], -steps)
        return [_margin(scores, 2 * master) for master in range(MASTERS)]

    pairs = zip(nudges, margins(NUDGE), margins(-NUDGE), strict=True)
    return [(nudge, (forward - backward) / 2) for nudge, forward, backward in pairs]


def _margin(scores: list[int], own: int) -> float:
    """From -1 to 1, against the two best rivals: a steadier guide than the win alone."""
    first, second = sorted(scores[:own] + scores[own + 1 :], reverse=True)[:2]
    return math.tanh((scores[own] - (first + second) / 2) / CLEAR_MARGIN)


def main(argv: list[str] | None = None) -> None:
    tune(Weights(), trial, STEP, TUNED_FILE, argv)


if __name__ == "__main__":
    main()
