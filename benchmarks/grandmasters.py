"""What ten tables of Grandmasters cost everyone else on a real server.

A person plays Railway Rivals against three Masters, first beside tables of Masters and then beside
as many of Grandmasters. Those are watched, each by a host of its own, and are half of each game.
"""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.live_table import HEADINGS, METRICS_TOKEN, print_row, sit
from bots import catalog
from bots.compiled.cache import folder
from games.engines.catalog import engines
from tests.harness.server import Server
from tests.harness.sockets import Socket

LEVEL = "grandmaster"


@contextmanager
def watched_tables(server: Any, level: str, games: list[str], count: int) -> Iterator[None]:
    with ExitStack() as sockets:
        for table in range(count):
            host, game = server.guest(), games[table % len(games)]
            code = server.open_room(host, game, bots=[level] * 4, start=True, watch=True)
            sockets.enter_context(Socket(server, code, host))
        yield


def measure(server: Any, title: str, seconds: float) -> None:
    sitting = sit(server, seconds)
    theirs = sitting.decisions(LEVEL), sitting.mean_ms(LEVEL)
    understudy = round(sitting.rise("rivals_understudy_moves_total"))
    print_row(title, *sitting.figures(), *theirs, understudy, sitting.watchdog_moves)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.grandmasters", description=__doc__)
    parser.add_argument("--tables", type=int, choices=range(1, 41), default=10, metavar="1..40")
    parser.add_argument(
        "--seconds", type=int, choices=range(10, 301), default=30, metavar="10..300"
    )
    parser.add_argument("--cold", action="store_true", help="the server must compile them first")
    options = parser.parse_args()
    games = [key for key in sorted(engines()) if LEVEL in catalog.levels(key)]
    if not games:
        parser.error("there is no Grandmaster here, which needs numba")
    for game in () if options.cold else games:
        catalog.load(game, LEVEL)
    with TemporaryDirectory() as data, ExitStack() as stack:
        cache = f"{data}/compiled" if options.cold else folder()
        server = Server(data, BOT_DELAY=1, METRICS_TOKEN=METRICS_TOKEN, NUMBA_CACHE_DIR=cache)
        stack.enter_context(server)
        theirs = "Grandmaster's decisions", "Their mean ms", "Made by Master"
        print_row("Other tables", *HEADINGS, *theirs, "Watchdog")
        with watched_tables(server, "master", games, options.tables):
            measure(server, "Masters", options.seconds)
        with watched_tables(server, LEVEL, games, options.tables):
            measure(server, "Grandmasters, as their workers start", options.seconds)
            measure(server, "Grandmasters, after that", options.seconds)


if __name__ == "__main__":
    main()
