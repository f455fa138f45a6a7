"""Tunes the master's weights by play: `python -m bots.railway.master.tune`.

An evolution strategy. Each trial nudges the weights of two masters at random and seats them with
two experts, then plays the same deal with the nudges reversed. After each generation the weights
move toward the nudges that did better. Its seeds are never those of an arena match.
"""

import argparse
import math
import random
from functools import partial
from pathlib import Path

import msgspec

from bots.arena.arguments import add_run_arguments, positive
from bots.arena.cli import with_progress
from bots.arena.match import each_game, rotated
from bots.arena.table import Table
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

Nudge = list[float]


def nudged(weights: Weights, nudge: Nudge, by: float) -> Weights:
    values = zip(msgspec.structs.astuple(weights), nudge, strict=True)
    return Weights(*(float(f"{value * math.exp(by * amount):.3g}") for value, amount in values))


def trial(weights: Weights, seed: str, number: int) -> list[tuple[Nudge, float]]:
    """Each master's nudge, and how much better it did than its opposite."""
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


def improved(weights: Weights, results: list[tuple[Nudge, float]], step: float) -> Weights:
    slope = [
        sum(nudge[index] * gain for nudge, gain in results) / len(results)
        for index in range(len(Weights.__struct_fields__))
    ]
    return nudged(weights, slope, step)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Tune the Railway master's weights by play.")
    add_run_arguments(parser, games=100)
    parser.add_argument("--generations", type=positive, default=30, help="each of --games games")
    parser.add_argument("--out", type=Path, default=TUNED_FILE)
    args = parser.parse_args(argv)

    weights = Weights()
    for generation in with_progress(range(args.generations), args.generations):
        play = partial(trial, weights, f"tuning {args.seed} generation {generation}")
        trials = each_game(play, math.ceil(args.games / 2), args.jobs)
        step = STEP * (1.5 - generation / args.generations)
        weights = improved(weights, [result for pair in trials for result in pair], step)
        args.out.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")


if __name__ == "__main__":
    main()
