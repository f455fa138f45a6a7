"""The measurements. Within a scenario, the things compared take turns, round by round."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import cycle

from benchmarks.server import report, sites
from benchmarks.server.crowds import busy_evening, storm
from benchmarks.server.load import Reading, drive, megabytes, opened
from benchmarks.server.tables import OurTable, Table
from games.engines.catalog import engines

ROOMS = 50
SECONDS = 5

Opener = Callable[[], Awaitable[Table]]


async def flat_out(opener: Opener, pids: Sequence[int], rooms: int = ROOMS) -> Reading:
    async with opened(rooms, opener) as tables:
        await drive(tables, pids, seconds=1)
        return await drive(tables, pids, seconds=SECONDS)


async def throughput(rounds: int) -> None:
    with ExitStack() as stack:
        sqlite = stack.enter_context(sites.ours())
        two = stack.enter_context(sites.ours(postgres=True, processes=2))
        subjects: dict[str, sites.Ours | sites.Peer] = {
            "boardgame.io, flat files": stack.enter_context(sites.peer(files=True)),
            "boardgame.io, memory": stack.enter_context(sites.peer(files=False)),
            "SQLite": sqlite,
            "Postgres and Redis": stack.enter_context(sites.ours(postgres=True)),
            "Two processes": two,
        }
        runs = {name: partial(flat_out, site.table, site.pids) for name, site in subjects.items()}
        runs["Two processes, routed"] = partial(flat_out, two.table_on_one, two.pids)
        for game, engine in engines().items():
            runs[engine.title] = partial(flat_out, partial(sqlite.table, game), sqlite.pids)
        readings: dict[str, list[Reading]] = defaultdict(list)
        for _ in range(rounds):
            for name, run in runs.items():
                readings[name].append(await run())
    report.table(readings)
    report.ratio(readings, "SQLite", "boardgame.io, flat files")
    report.ratio(readings, "SQLite", "boardgame.io, memory")
    report.ratio(readings, "Postgres and Redis", "boardgame.io, flat files")
    report.ratio(readings, "Two processes", "Postgres and Redis")
    report.ratio(readings, "Two processes, routed", "Postgres and Redis")
    for engine in engines().values():
        report.ratio(readings, engine.title, "SQLite")


async def scaling(rounds: int) -> None:
    readings: dict[str, list[Reading]] = defaultdict(list)
    with sites.ours() as few, sites.ours() as many:
        async with opened(ROOMS, few.table) as fifty, opened(500, many.table) as five_hundred:
            for _ in range(rounds):
                readings["50 rooms"].append(await drive(fifty, few.pids, seconds=SECONDS))
                readings["500 rooms"].append(await drive(five_hundred, many.pids, seconds=SECONDS))
        async with opened(10, few.table) as old:
            await drive(old, few.pids, moves_each=3000)
            for _ in range(rounds):
                async with opened(10, few.table) as new:
                    await drive(new, few.pids, moves_each=10)
                    readings["From move 10"].append(await drive(new, few.pids, moves_each=200))
                readings["From move 3,000"].append(await drive(old, few.pids, moves_each=200))
    report.table(readings)
    report.ratio(readings, "500 rooms", "50 rooms", "cpu_ms_per_move")
    report.ratio(readings, "From move 3,000", "From move 10", "cpu_ms_per_move")


async def spectators(rounds: int) -> None:
    readings = {}
    with sites.ours() as site:
        crowd = [site.servers[0].guest(f"Watcher {n}") for n in range(200)]
        for game, engine in engines().items():
            async with opened(1, partial(site.table, game)) as [table]:
                for guest in crowd:
                    await table.enter(guest)
                # A socket is accepted before it is let in, and the first moves wait for that.
                await drive([table], site.pids, moves_each=4)
                paced = partial(drive, [table], site.pids, seconds=SECONDS, moves_per_second=20)
                readings[f"{engine.title}, 200 spectators"] = [await paced() for _ in range(rounds)]
    report.table(readings)


async def churn(rounds: int) -> None:
    """Once, as it is a trend and not a ratio."""
    games = cycle(engines())
    with sites.ours() as site:
        server, host = site.servers[0], site.guests[0]

        async def table_with_bots() -> OurTable:
            fields = {"bots": ["beginner"] * 3, "start": True}
            code = await asyncio.to_thread(server.open_room, host, next(games), **fields)
            table = OurTable(site.servers, code)
            await table.enter(host)
            await table.ask(0, "chat", text="Hello")
            return table

        sizes = [megabytes(site.pids)]
        for batch in range(1, 201):
            async with opened(50, table_with_bots):
                pass
            if batch % 20 == 0:
                sizes.append(megabytes(site.pids))
    print(
        f"\n- MB at the start, then after each 1,000 rooms: {', '.join(f'{n:.0f}' for n in sizes)}"
    )


SCENARIOS = {
    each.__name__: each for each in (throughput, scaling, busy_evening, storm, spectators, churn)
}
