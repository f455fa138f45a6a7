"""How honest the coach is, on games between bots that it was not fitted to."""

import argparse
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from benchmarks.coach import calibration, island, levels, planting, play_outs, railway
from benchmarks.coach.games import fresh_game, grandmasters_game, reviewed
from bots.coach.fitting.library import Library

PLANTERS = {"island": island.PLANTERS, "railway": railway.PLANTERS}


def show(lines: Iterable[str]) -> None:
    for line in lines:
        print(line, flush=True)
    print()


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.coach", description=__doc__)
    parser.add_argument("game", choices=PLANTERS)
    parser.add_argument("folder", type=Path, help="keeps the games, for the next run to use again")
    parser.add_argument("--games", type=int, default=500, help="to test the win chances on")
    parser.add_argument("--planted", type=int, default=40, help="blunders of each kind, at most")
    parser.add_argument("--reviewed", type=int, default=80, help="games to count mistakes in")
    parser.add_argument("--lucky", type=int, default=80, help="games to measure luck in")
    parser.add_argument("--duels", type=int, default=80, help="to measure a grandmaster's luck in")
    parser.add_argument("--played-out", type=int, default=30, help="mistakes from those games")
    chosen = parser.parse_args()
    library = Library(chosen.folder / f"{chosen.game}-benchmark.jsonl", chosen.game)
    library.fill(chosen.games, partial(fresh_game, chosen.game))
    show(calibration.report(library.games(chosen.games)))
    show(planting.report(library.games(chosen.games), PLANTERS[chosen.game], chosen.planted))
    show(levels.luck(library.games(chosen.lucky)))
    duels = Library(chosen.folder / f"{chosen.game}-duels.jsonl", chosen.game)
    duels.fill(chosen.duels, partial(grandmasters_game, chosen.game))
    show(levels.luck(duels.games(chosen.duels), ["grandmaster"]))
    if reviews := [reviewed(game) for game in library.games(chosen.reviewed)]:
        show(levels.mistakes(reviews))
        show(play_outs.report(reviews, chosen.played_out))


if __name__ == "__main__":
    main()
