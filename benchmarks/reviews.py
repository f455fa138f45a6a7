"""How long a review takes on a real server, and what reviews cost a table that is being played.

It reviews each finished game of the first release's data. Then a person plays against three
Masters, first on an idle server and then while those games are reviewed over and over.
"""

import argparse
import os
import re
import sqlite3
import sys
import time
from collections.abc import Collection, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import django

from benchmarks.live_table import HEADINGS, METRICS_TOKEN, print_row, sit

GRAPH_SECONDS = 5
CPU_SECONDS = 30
# Brisker than the site's own, so that a short run has enough moves for a 95th percentile.
BOT_DELAY = 0.25
WARMING_SECONDS = 2
ASKING_SECONDS = 1


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.reviews", description=__doc__)
    parser.add_argument(
        "--seconds", type=int, choices=range(10, 301), default=20, metavar="10..300"
    )
    seconds = parser.parse_args().seconds
    # The fixtures' module needs Django, and these settings touch no real data.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.fixtures.opening import FIRST_RELEASE, read, site_from

    finished = read(FIRST_RELEASE / "expected.json.gz")["finished"]
    with TemporaryDirectory() as folder:
        settings = {"BOT_DELAY": BOT_DELAY, "METRICS_TOKEN": METRICS_TOKEN}
        server = site_from(FIRST_RELEASE, Path(folder), **settings)
        try:
            server.start()
            late = time_reviews(server, finished)
            print()
            unsound = time_a_table(server, finished.values(), seconds)
        finally:
            server.stop()
    sys.exit(late or unsound)


def time_reviews(server: Any, finished: Mapping[str, str]) -> bool:
    """True if any missed a target."""
    print("| Game | Moves | Graph, s | Whole review, s | CPU, s |\n|---|---|---|---|---|")
    missed = False
    for name, game_id in finished.items():
        moves, graph, whole = _time(server, game_id)
        cpu = sum(map(float, re.findall(rf"{game_id}: its \w+ took (\S+) s", server.log)))
        print_row(name, moves, *(f"{seconds:.1f}" for seconds in (graph, whole, cpu)))
        missed |= graph > GRAPH_SECONDS or cpu > CPU_SECONDS
    return missed


def time_a_table(server: Any, game_ids: Collection[str], seconds: float) -> bool:
    """True if the watchdog moved, or if the busy coach finished nothing and so proves nothing."""

    def measure(title: str, *, busy: bool) -> bool:
        logged = len(server.log)
        sitting = sit(server, seconds)
        reviews = server.log[logged:].count("its judging took")
        print_row(title, reviews, *sitting.figures(), sitting.watchdog_moves)
        return sitting.watchdog_moves > 0 or (busy and not reviews)

    headings = ("The coach", "Reviews finished", *HEADINGS, "Watchdog")
    print_row(*headings)
    print("|---" * len(headings) + "|")
    # Or the first row alone would pay for starting the bots' workers.
    sit(server, WARMING_SECONDS)
    unsound = measure("Idle", busy=False)
    with _reviewing(server, game_ids):
        return measure("Busy", busy=True) or unsound


@contextmanager
def _reviewing(server: Any, game_ids: Collection[str]) -> Iterator[None]:
    """Asks after every game as an open page would, and has each finished review made again."""
    over = Event()

    def keep_asking() -> None:
        with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
            while not over.is_set():
                # As if an earlier coach had made it.
                database.execute("UPDATE games_review SET version = 0 WHERE stage = 'done'")
                for game_id in game_ids:
                    server.http.get(f"/api/games/{game_id}/review").raise_for_status()
                    over.wait(ASKING_SECONDS / len(game_ids))

    with ThreadPoolExecutor(1) as thread:
        asking = thread.submit(keep_asking)
        try:
            yield
        finally:
            over.set()
        asking.result()


def _time(server: Any, game_id: str) -> tuple[int, float, float]:
    began, graph = time.monotonic(), 0.0
    while True:
        answer = server.http.get(f"/api/games/{game_id}/review").raise_for_status()
        taken = time.monotonic() - began
        if chances := answer.json().get("chances"):
            graph = graph or taken
        if answer.status_code == 200:
            return len(chances) - 1, graph, taken
        time.sleep(0.25)


if __name__ == "__main__":
    main()
