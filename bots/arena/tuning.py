"""Tunes a bot's weights by play, with an evolution strategy.

A trial nudges the weights at random and plays a game, then plays the same deal with the nudges
reversed. After each generation the weights move toward the nudges that did better. The seeds are
never those of an arena match.
"""

import argparse
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from bots.arena.arguments import add_run_arguments, positive
from bots.arena.cli import with_progress
from bots.arena.match import each_game

WeightsT = TypeVar("WeightsT", bound=msgspec.Struct)
"""A struct of positive numbers, which are nudged by scaling."""

Nudge = list[float]
Results = list[tuple[Nudge, float]]
"""Nudges, each with how much better it did than its opposite."""


def nudged(weights: WeightsT, nudge: Nudge, by: float) -> WeightsT:
    values = zip(msgspec.structs.astuple(weights), nudge, strict=True)
    return type(weights)(*(float(f"{value * math.exp(by * step):.3g}") for value, step in values))


def improved(weights: WeightsT, results: Results, step: float) -> WeightsT:
    slope = [
        sum(nudge[index] * gain for nudge, gain in results) / len(results)
        for index in range(len(weights.__struct_fields__))
    ]
    return nudged(weights, slope, step)


def tune(
    weights: WeightsT,
    trial: Callable[[WeightsT, str, int], Results],
    step: float,
    out: Path,
    argv: list[str] | None = None,
) -> None:
    """A tuning command. `trial` takes the weights, a seed and its number, and plays two games."""
    parser = argparse.ArgumentParser(description="Tune a master's weights by play.")
    add_run_arguments(parser, games=100)
    parser.add_argument("--generations", type=positive, default=30, help="each of --games games")
    parser.add_argument("--out", type=Path, default=out)
    args = parser.parse_args(argv)

    for generation in with_progress(range(args.generations), args.generations):
        play = partial(trial, weights, f"tuning {args.seed} generation {generation}")
        trials = each_game(play, math.ceil(args.games / 2), args.jobs)
        results = [result for pair in trials for result in pair]
        weights = improved(weights, results, step * (1.5 - generation / args.generations))
        args.out.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")
