"""`railway-rivals arena`."""

import time
from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from bots.arena import arguments, report
from bots.arena.scorebook import Scorebook, WrongScorebook
from bots.arena.tally import BotTally, Tally
from bots.catalog import UnknownLevel
from games.engines.catalog import engine_for
from games.engines.contract import Malformed

T = TypeVar("T")
INTERRUPTED = 130


def main(argv: list[str]) -> int:
    arguments.load_game(argv)
    parser = arguments.parser()
    args = parser.parse_args(argv)
    try:
        match = arguments.match_from(args)
        source = Scorebook(args.record, match) if args.record else match
    except (Malformed, UnknownLevel, WrongScorebook) as error:
        parser.error(str(error))

    tally = Tally([BotTally(level) for level in match.levels])
    outcomes = source.outcomes(args.jobs)
    began = time.perf_counter()
    try:
        for outcome in outcomes if args.json else with_progress(outcomes, match.games):
            tally.add(outcome)
    except KeyboardInterrupt:
        Console(stderr=True).print(f"Stopped after {tally.games} of {match.games} games.")
        return INTERRUPTED
    tally.seconds = time.perf_counter() - began

    console = Console(highlight=False)
    if args.json:
        console.out(report.as_json(tally))
    else:
        console.print(report.as_tables(tally, engine_for(match.game).stat_labels))
    return 0


def with_progress(games: Iterable[T], total: int) -> Iterable[T]:
    """The bar goes to standard error, so that results can be piped."""
    return track(games, "Playing", total, console=Console(stderr=True), refresh_per_second=2)
