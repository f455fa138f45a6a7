"""Each generation plays some games with the latest network, and learns from the recent ones."""

import argparse
import random
import sys
import time
from pathlib import Path

import numpy as np

from bots.island.grandmaster import weights
from bots.island.grandmaster.kernels.mind import MIND
from bots.island.grandmaster.kernels.records import blank
from bots.island.grandmaster.training import fitting, games

STEPS, BATCH = 500, 256
MOST_REMEMBERED = 40
"""Generations. Early on it keeps fewer, since their play is soon out of date."""
FIRST_RATE, FIRST_NOISE = 2.5e-3, 0.2
HALF_LIFE = 30
"""The rate and the noise are halved after this many generations, a third after twice as many."""
SMOOTHING = 0.003
"""The network that plays is a running average of the one that learns."""
MOST_PLANS = 70


def train(generations: int, games_in_each: int, seed: int, out: Path) -> None:
    dealer, rng = random.Random(f"{seed} self-play"), np.random.default_rng(seed)
    learning = fitting.first_guess(rng)
    playing = {name: each.copy() for name, each in learning.items()}
    learner, mind = fitting.Learner(learning), blank(MIND)
    mind["breadth"], mind["most_plans"] = 1, MOST_PLANS
    recent: list[fitting.Lessons] = []
    past: list[weights.Weights] = []
    for generation in range(generations):
        ardour = HALF_LIFE / (HALF_LIFE + generation)
        for name, each in playing.items():
            mind["network"][name] = each
        mind["noise"] = FIRST_NOISE * ardour
        new = games.lessons(mind, games_in_each, dealer)
        recent = [*recent, new][-min(MOST_REMEMBERED, 3 + generation // 2) :]
        _, miss = fitting.slopes(playing, new)
        for _ in range(STEPS):
            lessons = dealer.choice(recent).some(BATCH, rng)
            learner.step(lessons, FIRST_RATE * ardour)
            for name, each in playing.items():
                each += SMOOTHING * (learning[name] - each)
        # The mean of the later networks has less of each one's noise.
        past.append({name: each.astype("f2").astype("f4") for name, each in playing.items()})
        later = past[-max(1, len(past) // 6) :]
        means = {name: np.mean([each[name] for each in later], 0) for name in playing}
        weights.write(out, means)
        sys.stdout.write(
            f"{generation + 1}: {len(new.seats) / games_in_each:.0f} positions a game, "
            f"missed by {miss**0.5:.4f}, {time.process_time():.0f} s of CPU\n"
        )
        sys.stdout.flush()


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--games", type=int, default=100, help="in each generation")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=weights.TRAINED_FILE)
    asked = parser.parse_args(argv)
    if asked.generations < 1 or asked.games < games.GAMES_ON_A_BOARD or asked.seed < 0:
        parser.error("--generations must be at least 1, --games 2 and --seed 0")
    train(asked.generations, asked.games, asked.seed, asked.out)


if __name__ == "__main__":
    main()
