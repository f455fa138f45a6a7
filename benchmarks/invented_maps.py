"""Railway Rivals' grandmaster against three masters, each game on a new map made up at random.

python -m benchmarks.invented_maps --games 100
"""

import argparse
import random
import time
from functools import partial

import msgspec
from rich.console import Console

from bots.arena import report
from bots.arena.arguments import add_run_arguments
from bots.arena.match import Match, Outcome, each_game
from bots.arena.tally import BotTally, Tally
from bots.railway.grandmaster.training.invented_maps import invented_map
from games.engines.railway.options import RailwayOptions

LEVELS = ("grandmaster", "master", "master", "master")


def outcome(seed: int, number: int) -> Outcome:
    rng = random.Random(f"{seed} invented {number}")
    board = msgspec.json.encode(invented_map(rng)).decode()
    options = RailwayOptions("race" if rng.random() < 0.5 else "classic")
    return Match("railway", options, LEVELS, 1, seed, board=board).outcome(number)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_run_arguments(parser, games=100)
    args = parser.parse_args()
    tally, began = Tally([BotTally(level) for level in LEVELS]), time.perf_counter()
    for played in each_game(partial(outcome, args.seed), args.games, args.jobs):
        tally.add(played)
    tally.seconds = time.perf_counter() - began
    Console(highlight=False).print(report.as_tables(tally, {}))


if __name__ == "__main__":
    main()
