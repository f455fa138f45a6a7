"""What sleeping slow games cost a server: its idle CPU, its memory, and the inbox's time.

python -m benchmarks.sleeping [--games 20000] [--seconds 60] [--postgres]
"""

import argparse
import re
import sys
import time
from statistics import median, quantiles
from typing import Any

import psutil

from benchmarks.shared_site import shared_site

MOST_CPU_PERCENT = 2
MOST_INBOX_MS = 50
INBOXES = (10, 100)
REQUESTS = 50


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.sleeping", description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seconds", type=int, default=60, help="to watch the idle server for")
    parser.add_argument("--postgres", action="store_true", help="start one, and not use SQLite")
    options = parser.parse_args()
    with shared_site(postgres=options.postgres, METRICS_TOKEN="benchmark") as server:
        guests = {games: server.guest() for games in INBOXES}
        empty_mb = _megabytes(server)
        server.stop()
        _fill(options.games, guests)

        server.start().guest()
        print("| Measured | Result |\n|---|---|")
        cpu, held = _idle_percent(server, options.seconds), _rooms_held(server)
        print(f"| Idle CPU, over {options.seconds} s | {cpu:.2f}% of a core |")
        print(f"| Rooms in memory | {held} |")
        print(f"| Memory | {_megabytes(server):.0f} MB, against {empty_mb:.0f} MB with no games |")
        inboxes = [
            _time(server, "/api/me", guest, f"in {games} games") for games, guest in guests.items()
        ]
        _time(server, "/api/rooms", guests[INBOXES[0]], "the open tables")
    sys.exit(cpu >= MOST_CPU_PERCENT or held > 0 or max(inboxes) >= MOST_INBOX_MS)


def _fill(games: int, guests: dict[int, Any]) -> None:
    from django.db import connection

    from benchmarks.sleeping.data import fill
    from games.models import LogEntry, Room

    fill(games, {guest.player: count for count, guest in guests.items()})
    asleep, logged = Room.objects.filter(due_at__isnull=False).count(), LogEntry.objects.count()
    print(f"{asleep:,} sleeping games with {logged:,} entries, on {connection.vendor}.\n")
    connection.close()


def _cpu_seconds(server: Any) -> float:
    times = psutil.Process(server.process.pid).cpu_times()
    return float(times.user + times.system)


def _megabytes(server: Any) -> float:
    return float(psutil.Process(server.process.pid).memory_info().rss / 1e6)


def _idle_percent(server: Any, seconds: int) -> float:
    before = _cpu_seconds(server)
    time.sleep(seconds)
    return 100 * (_cpu_seconds(server) - before) / seconds


def _rooms_held(server: Any) -> int:
    metrics = server.http.get("/metrics", headers={"Authorization": "Bearer benchmark"}).text
    [rooms] = re.findall(r"^\w*_rooms (\S+)$", metrics, re.MULTILINE)
    return int(float(rooms))


def _time(server: Any, path: str, guest: Any, what: str) -> float:
    """Prints a row, and gives the median."""
    server.http.get(path, headers=guest.headers).raise_for_status()
    before, times = _cpu_seconds(server), []
    for _ in range(REQUESTS):
        began = time.perf_counter()
        server.http.get(path, headers=guest.headers).raise_for_status()
        times.append(1000 * (time.perf_counter() - began))
    cpu, slow = 1000 * (_cpu_seconds(server) - before) / REQUESTS, quantiles(times, n=20)[-1]
    figures = f"{median(times):.0f} ms; 95th percentile {slow:.0f} ms; {cpu:.0f} ms of CPU"
    print(f"| `GET {path}`, {what} | {figures} |", flush=True)
    return median(times)


if __name__ == "__main__":
    main()
