"""How soon Railway Rivals' masters build, and what it costs: two of today's against two of 0.1.0's.

python -m benchmarks.first_claims --games 200
"""

import argparse
from functools import partial
from statistics import fmean, quantiles

from bots.arena.arguments import add_run_arguments
from bots.arena.match import Match, Showing, each_game, rotated, showings
from games.engines.railway.options import RailwayOptions

LEVELS = ("master", "master-0.1.0") * 2


def first_claims(seed: int, number: int) -> list[tuple[int, Showing]]:
    """For each of `LEVELS`, the turn of its own in which it first built, and how it did."""
    options = RailwayOptions("classic" if number // 2 % 2 else "race")
    table = Match("railway", options, LEVELS, 1, seed).table(number)
    turns = [0] * len(LEVELS)
    while table.awaited():
        seat = table.state.turn
        if not table.state.players[seat].routes:
            turns[seat] += table.state.phase == "turn"
        table.play(table.moves + 1)
    return rotated(list(zip(turns, showings(table), strict=True)), -number)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_run_arguments(parser, games=200)
    args = parser.parse_args()
    games = list(each_game(partial(first_claims, args.seed), args.games, args.jobs))
    for index, level in enumerate(LEVELS[:2]):
        seats = [seat for game in games for seat in game[index::2]]
        tenths = quantiles([turn for turn, _ in seats], n=10)
        wins = sum(showing.win for _, showing in seats)
        score = fmean(showing.standing.score for _, showing in seats if showing.standing)
        print(
            f"{level}: first claim by turn {tenths[4]:g} in half of games and {tenths[8]:g} in "
            f"nine of ten; {wins:g} wins in {len(games)} games; mean score {score:.1f}"
        )


if __name__ == "__main__":
    main()
