"""`python -m bots.railway.grandmaster.training`. Its defaults made the weights that are shipped."""

import argparse
import random
from pathlib import Path

import numpy as np

from bots.arena.arguments import positive
from bots.arena.cli import with_progress
from bots.railway.grandmaster import weights
from bots.railway.grandmaster.training.imitation import imitate, watch_masters
from bots.railway.grandmaster.training.invented_maps import invented_map
from bots.railway.grandmaster.training.self_play import GAMES_IN_A_ROUND, SelfPlay


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Train Railway Rivals' grandmaster.")
    parser.add_argument("--lessons", type=positive, default=40, help="games of masters to imitate")
    parser.add_argument(
        "--rounds", type=positive, default=1350, help=f"each of {GAMES_IN_A_ROUND} games"
    )
    parser.add_argument("--invented", type=positive, default=450, help="more, on made-up maps")
    parser.add_argument("--seed", type=positive, default=1)
    parser.add_argument("--out", type=Path, default=weights.FOLDER, help="a folder")
    args = parser.parse_args(argv)
    if not args.out.is_dir():
        parser.error(f"There is no folder {args.out}.")

    seed, rng = f"training {args.seed}", np.random.default_rng(args.seed)
    training = SelfPlay(imitate(watch_masters(seed, args.lessons), rng), seed, rng)
    for _ in with_progress(range(args.rounds), args.rounds):
        training.play_round()
    weights.save(training.average, args.out / weights.SHIPPED_MAPS)
    for number in with_progress(range(args.invented), args.invented):
        training.play_round(invented_map(random.Random(f"{seed} map {number}")))
    weights.save(training.average, args.out / weights.OTHER_MAPS)


if __name__ == "__main__":
    main()
