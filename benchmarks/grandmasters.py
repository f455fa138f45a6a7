"""What ten tables of Grandmasters cost everyone else on a real server.

A person plays Railway Rivals against three Masters, first beside tables of Masters and then beside
as many of Grandmasters. Those are watched, each by a host of its own, and are half of each game.
"""

import argparse
import random
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from prometheus_client.parser import text_string_to_metric_families

from bots import catalog
from bots.compiled.cache import folder
from games.engines.catalog import engines
from tests.harness.play import eager, next_to_move
from tests.harness.server import Server
from tests.harness.sockets import Socket

LEVEL = "grandmaster"
TOKEN = "benchmark"
# So that the person and their Masters make many moves, and use little of the machine.
PERSONS_PACE = "fast"


def persons_moves(server: Any, seconds: float) -> list[float]:
    """How long each took to be acknowledged."""
    times: list[float] = []
    rng, until = random.Random(0), time.monotonic() + seconds
    while time.monotonic() < until:
        person, options = server.guest(), {"pace": PERSONS_PACE}
        code = server.open_room(person, bots=["master"] * 3, options=options, start=True)
        with Socket(server, code, person) as socket:
            while time.monotonic() < until and next_to_move([socket]):
                began = time.perf_counter()
                socket.act(eager(socket.state, rng))
                times.append(time.perf_counter() - began)
    return times


@contextmanager
def watched_tables(server: Any, level: str, games: list[str], count: int) -> Iterator[None]:
    with ExitStack() as sockets:
        for table in range(count):
            host, game = server.guest(), games[table % len(games)]
            code = server.open_room(host, game, bots=[level] * 4, start=True, watch=True)
            sockets.enter_context(Socket(server, code, host))
        yield


def total(metrics: str, name: str, **labels: str) -> float:
    samples = (
        each for family in text_string_to_metric_families(metrics) for each in family.samples
    )
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def measure(server: Any, title: str, seconds: float) -> None:
    def scrape() -> str:
        return str(server.http.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text)

    before, times, after = scrape(), persons_moves(server, seconds), scrape()

    def rise(name: str, **labels: str) -> float:
        return total(after, name, **labels) - total(before, name, **labels)

    def mean_ms(level: str) -> str:
        asked = rise("rivals_bot_seconds_count", level=level)
        return f"{1000 * rise('rivals_bot_seconds_sum', level=level) / asked:.0f}" if asked else ""

    figures = (
        title,
        len(times),
        f"{1000 * median(times):.1f}",
        f"{1000 * quantiles(times, n=20)[-1]:.1f}",
        mean_ms("master"),
        f"{rise('rivals_bot_seconds_count', level=LEVEL):.0f}",
        mean_ms(LEVEL),
        f"{rise('rivals_understudy_moves_total'):.0f}",
        f"{rise('rivals_watchdog_moves_total'):.0f}",
    )
    print("|", " | ".join(map(str, figures)), "|", flush=True)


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
        server = Server(data, BOT_DELAY=1, METRICS_TOKEN=TOKEN, NUMBA_CACHE_DIR=cache)
        stack.enter_context(server)
        print(
            "| Other tables | Person's moves | Median ms | 95th percentile ms | Master's mean ms "
            "| Grandmaster's decisions | Their mean ms | Made by Master | Watchdog |"
        )
        with watched_tables(server, "master", games, options.tables):
            measure(server, "Masters", options.seconds)
        with watched_tables(server, LEVEL, games, options.tables):
            measure(server, "Grandmasters, as their workers start", options.seconds)
            measure(server, "Grandmasters, after that", options.seconds)


if __name__ == "__main__":
    main()
