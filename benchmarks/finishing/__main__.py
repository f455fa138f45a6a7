"""How long a room's hundredth game takes to finish, beside the same game as a room's first.

python -m benchmarks.finishing [--postgres]
"""

import argparse
import random
import sys
import time
from contextlib import ExitStack
from statistics import median
from typing import Any

from benchmarks.shared_site import shared_site

TARGET = 1.2
LATER = 100
ROUNDS = 11
PEOPLE = 4


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.finishing",
        description="Time a game's end in a new room and an old one.",
    )
    parser.add_argument("--postgres", action="store_true", help="start one, and not use SQLite")
    options = parser.parse_args()
    with shared_site(postgres=options.postgres) as server:
        rounds = _measure(server)

    print(f"| Until | First, ms | {LATER}th, ms | Ratio |\n|---|---|---|---|")
    worst = 0.0
    for stage, name in enumerate(("The last move's `ok`", "The game's record")):
        first, later = ([each[nth][stage] for each in rounds] for nth in (1, LATER))
        ratios = [b / a for a, b in zip(first, later, strict=True)]
        spread = f"{median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"| {name} | {median(first):.0f} | {median(later):.0f} | {spread} |")
        worst = max(worst, median(ratios))
    print(f"The greater ratio is {worst:.2f}×, against a target of {TARGET}×.")
    sys.exit(worst > TARGET)


def _measure(server: Any) -> list[dict[int, tuple[float, float]]]:
    from django.db import connection

    from benchmarks.finishing.data import Script

    guests = [server.guest(f"Player {n}") for n in range(PEOPLE)]
    script = Script([guest.player for guest in guests], random.Random(1))
    print(f"A game of Island Rivals in {len(script.moves)} moves, on {connection.vendor}.\n")
    [mover] = [guest for guest in guests if guest.player == script.last_mover]
    rounds = []
    for number in range(ROUNDS + 1):
        order = (1, LATER) if number % 2 else (LATER, 1)
        codes = {nth: server.open_room(guests[0], "island") for nth in order}
        for nth, code in codes.items():
            script.write(code, nth)
        last = script.moves[-1]
        with ExitStack() as stack:
            movers = {
                nth: stack.enter_context(server.connect(code, mover)) for nth, code in codes.items()
            }
            rounds.append({nth: _finish(server, each, last.action) for nth, each in movers.items()})
    connection.close()
    # The first only warms the server up.
    return rounds[1:]


def _finish(server: Any, mover: Any, action: dict[str, Any]) -> tuple[float, float]:
    began = time.perf_counter()
    mover.act(action)
    finished = time.perf_counter()
    server.http.get(f"/api/games/{mover.room['game_id']}/record").raise_for_status()
    return 1000 * (finished - began), 1000 * (time.perf_counter() - began)


if __name__ == "__main__":
    main()
