"""python -m benchmarks.soak [--games 100] [--seconds 600] [--tables 4] [--seed 1]"""

import argparse
import asyncio
import re
import signal
import sys
import threading
import time
from collections.abc import Sequence

from benchmarks.soak.audit import Stored, audit
from benchmarks.soak.cluster import Cluster, cluster
from benchmarks.soak.endings import STAGES
from benchmarks.soak.faults import FAULTS, Faults
from benchmarks.soak.ledger import Ledger
from benchmarks.soak.tables import Table

FINISHING_SECONDS = 180
RECORDING_SECONDS = 30
FAILURES_SHOWN = 20
TRACEBACK = re.compile(r"^.*\n.*Traceback .*\n(?: .*\n)+.*", re.MULTILINE)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play through faults, and check that none cost.")
    parser.add_argument("--games", type=_positive, default=100, help="start no more than these")
    parser.add_argument(
        "--seconds", type=_positive, default=600, help="start no game or fault after this long"
    )
    parser.add_argument("--tables", type=_positive, default=4, help="how many play at once")
    parser.add_argument("--seed", type=int, default=1, help="for the faults and players' choices")
    options = parser.parse_args()
    # So that whatever is frozen is thawed, and all that was started is stopped.
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    ledger = Ledger()
    with cluster() as site:
        tables = [Table(n, site.servers, ledger, options.seed) for n in range(options.tables)]
        faults = Faults(site, ledger, options.seed)
        end = time.monotonic() + options.seconds
        games = _play(tables, options.games, end, ledger)
        playing = threading.Thread(target=asyncio.run, args=[games], daemon=True)
        playing.start()
        faults.run(lambda: playing.is_alive() and time.monotonic() < end)
        playing.join()
        stored = _once_recorded(site)
        logs = "".join(server.log for server in site.servers)

    failures = [*ledger.failures, *audit(ledger, stored), *TRACEBACK.findall(logs)]
    _report(ledger, faults)
    print(*failures[:FAILURES_SHOWN], f"Failures: {len(failures)}", sep="\n")
    sys.exit(bool(failures))


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number above 0")
    return int(text)


async def _play(tables: Sequence[Table], games: int, end: float, ledger: Ledger) -> None:
    allowed = iter(range(1, games + 1))

    def another() -> bool:
        return time.monotonic() < end and bool(next(allowed, 0))

    patience = end + FINISHING_SECONDS - time.monotonic()
    plays = (asyncio.wait_for(table.play(another), patience) for table in tables)
    errors = await asyncio.gather(*plays, return_exceptions=True)
    for table, error in zip(tables, errors, strict=True):
        if error:
            ledger.failures.append(f"Room {table.code} did not play to the end: {error!r}")


def _once_recorded(site: Cluster) -> Stored:
    """Nobody asks for a record, so the servers must find every finished game by themselves."""
    deadline = time.monotonic() + RECORDING_SECONDS
    while (
        site.query("SELECT id FROM games_game WHERE NOT recorded") and time.monotonic() < deadline
    ):
        time.sleep(0.2)
    return Stored.read(site.query)


def _report(ledger: Ledger, faults: Faults) -> None:
    commands = ledger.commands
    counts = ledger.counts.copy()
    counts["Commands acknowledged"] = sum(each.acknowledged is not None for each in commands)
    counts["Commands sent more than once"] = sum(each.sendings > 1 for each in commands)
    counts["Moves refused, as another had overtaken them"] = sum(each.refused for each in commands)
    counts["Moves shown, with the bots'"] = len(ledger.shown)
    print("| | Count |\n|---|---|")
    for name, count in sorted(counts.items()):
        print(f"| {name} | {count:,} |")
    print(f"\n| Fault | At random | {' | '.join(f'As an ending is {s}' for s in STAGES)} |")
    print("|---" * (len(STAGES) + 2) + "|")
    for fault in FAULTS:
        made = (str(faults.made[fault, stage]) for stage in (None, *STAGES))
        print(f"| {fault} | {' | '.join(made)} |")
    print()


if __name__ == "__main__":
    main()
