"""How fast leaderboards, history and stats answer with many stored games.

    python -m benchmarks.records [--games 100000] [--players 10000] [--database-url URL [--again]]

It fills a database of its own: SQLite in a temporary folder, or the empty Postgres one named.
"""

import argparse
import os
import secrets
import statistics
import sys
import tempfile
import time

import django

TARGET_MS = 100
REQUESTS = 15
PAGES = ("/leaderboard/", "/games/", "/me/")


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.records", description="Time the records' routes on a full database."
    )
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument("--database-url", default="")
    parser.add_argument("--again", action="store_true", help="an earlier run has filled it")
    options = parser.parse_args()
    if options.again and not options.database_url:
        parser.error("--again needs --database-url")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="railway_rivals.settings",
            DATA_DIR=folder,
            DATABASE_URL=options.database_url,
            REDIS_URL="",
            SECRET_KEY=secrets.token_urlsafe(50),
            DEBUG="off",
            ALLOWED_HOSTS="testserver",
            RATE_LIMITS="off",
        )
        django.setup()
        if not options.again:
            _fill(options.games, options.players)
        slowest = _measure()
    print(f"The slowest median is {slowest:.0f} ms, against a target of {TARGET_MS} ms.")
    sys.exit(slowest > TARGET_MS)


def _fill(games: int, players: int) -> None:
    from django.core.management import call_command

    from benchmarks.records.data import fill

    fill(games, players)
    began = time.perf_counter()
    call_command("rebuild_ratings")
    print(f"Rebuilding every rating from nothing took {time.perf_counter() - began:.1f} s.")


def _measure() -> float:
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from benchmarks.records.data import busiest_player
    from games.models import Record

    games, (token, busiest) = Record.objects.count(), busiest_player()
    client = Client(headers={"Authorization": f"Bearer {token}"})
    lists = ["/api/leaderboard", "/api/games", f"/api/players/{busiest}/games"]
    firsts = {route: client.get(route).json() for route in lists}
    print(f"{games} games on {connection.vendor}; the busiest player has", end=" ")
    print(
        f"{firsts[lists[-1]]['total']}.\n\n| Route | Queries | Median ms | Most ms | Mean CPU ms |"
    )
    print("|---|---|---|---|---|")
    paged = [f"{route}?page={page}" for route in lists for page in (1, firsts[route]["pages"])]
    medians = []
    visits = [(client, route) for route in (*paged, "/api/my-stats", *PAGES)]
    # Their profile as a stranger sees it, with only the games that are listed.
    for visitor, route in (*visits, (Client(), f"/players/{busiest}/")):
        times, cpu = [], time.process_time()
        for _ in range(REQUESTS):
            with CaptureQueriesContext(connection) as queries:
                began = time.perf_counter()
                status = visitor.get(route).status_code
                times.append(1000 * (time.perf_counter() - began))
            if status != 200:
                sys.exit(f"{route} answered {status}.")
        medians.append(statistics.median(times))
        cpu = 1000 * (time.process_time() - cpu) / REQUESTS
        print(f"| `{route}` | {len(queries)} | {medians[-1]:.0f} | {max(times):.0f} | {cpu:.0f} |")
    return max(medians)


if __name__ == "__main__":
    main()
