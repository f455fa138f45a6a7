"""One process with many tables of both games: on a busy evening, and after a restart."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from itertools import cycle

import psutil

from benchmarks.server import report, sites
from benchmarks.server.load import LONGEST_SECONDS, drive, megabytes, opened
from benchmarks.server.tables import SEATS, OurTable
from games.engines.catalog import engines

SOCKETS = 5000
RETURNING_SOCKETS = 1000
PACED_SECONDS = 10
STAGES = 10
# Random play ends a game of Railway Rivals at about 360.
MOVES_A_STAGE = 38


@asynccontextmanager
async def under_way(site: sites.Ours, sockets: int) -> AsyncIterator[list[OurTable]]:
    """Tables at every stage of a game."""
    games, count = cycle(engines()), sockets // SEATS
    async with opened(count, lambda: site.table(next(games))) as tables:
        for first in range(0, count, count // STAGES):
            for start in range(first, count, 50):
                await drive(tables[start : start + 50], site.pids, moves_each=MOVES_A_STAGE)
        yield tables


async def busy_evening(rounds: int) -> None:
    games = cycle(engines())
    with sites.ours() as site:
        server, host = site.servers[0], site.guests[0]

        async def table_of_masters() -> OurTable:
            fields = {"bots": ["master"] * 4, "start": True, "watch": True}
            code = await asyncio.to_thread(server.open_room, host, next(games), **fields)
            table = OurTable(site.servers, code)
            await table.enter(host)
            return table

        async with under_way(site, SOCKETS) as tables:
            before = sum(table.games_finished for table in tables)
            paced = partial(drive, tables, site.pids, seconds=PACED_SECONDS, moves_per_second=100)
            readings = {f"{SOCKETS:,} sockets": [await paced() for _ in range(rounds)]}
            async with opened(10, table_of_masters):
                readings["With 10 tables of Masters"] = [await paced() for _ in range(rounds)]
                workers = [each.pid for each in psutil.Process(site.pids[0]).children()]
                workers_megabytes = megabytes(workers)
            finished = sum(table.games_finished for table in tables) - before
    report.table(readings)
    print(f"- {finished} games finished and started again while it was measured")
    print(f"- The bots' worker processes hold a further {workers_megabytes:.0f} MB")


async def storm(rounds: int) -> None:
    """Every socket comes back at the same instant to a process that has none of the rooms."""
    readings = []
    with sites.ours() as site:
        async with under_way(site, RETURNING_SOCKETS) as tables:
            codes = [table.code for table in tables]
        for _ in range(rounds):
            site.servers[0].stop()
            site.servers[0].start()
            async with opened(10, site.table) as others:
                returning = asyncio.create_task(_return_to(site, codes))
                readings.append(
                    await drive(others, site.pids, moves_per_second=50, until=returning)
                )
                for table in await returning:
                    await table.close()
    report.table({"Ten other tables, meanwhile": readings})


async def _return_to(site: sites.Ours, codes: Sequence[str]) -> list[OurTable]:
    tables, began = [OurTable(site.servers, code) for code in codes], time.perf_counter()
    async with asyncio.timeout(LONGEST_SECONDS):
        refusals = sum(await asyncio.gather(*(each.return_to(site.guests) for each in tables)))
    took = time.perf_counter() - began
    print(f"- {RETURNING_SOCKETS:,} sockets were answered in {took:.1f} s, with {refusals} refused")
    return tables
