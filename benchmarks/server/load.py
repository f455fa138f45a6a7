"""Driving tables, and measuring the servers while they run. Every load ends by itself."""

import asyncio
import gc
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from statistics import median, quantiles
from typing import Any, TypeVar

import psutil

from benchmarks.server.tables import Table

LONGEST_SECONDS = 300
OPENING_AT_ONCE = 4

T = TypeVar("T", bound=Table)


@dataclass(frozen=True)
class Reading:
    moves_per_second: float
    cpu_ms_per_move: float
    median_ms: float
    p99_ms: float
    longest_ms: float
    megabytes: float
    generator_percent: float
    """Of one core. Near 100, it is the generator that limits the rate."""


@asynccontextmanager
async def opened(count: int, open_table: Callable[[], Awaitable[T]]) -> AsyncIterator[list[T]]:
    few = asyncio.Semaphore(OPENING_AT_ONCE)

    async def one() -> T:
        async with few:
            return await open_table()

    async with asyncio.timeout(LONGEST_SECONDS):
        tables = await asyncio.gather(*(one() for _ in range(count)))
    try:
        yield tables
    finally:
        await asyncio.gather(*(table.close() for table in tables))


async def drive(
    tables: Sequence[Table],
    pids: Sequence[int],
    *,
    seconds: float = LONGEST_SECONDS / 2,
    moves_each: int = 1_000_000,
    moves_per_second: float | None = None,
    until: asyncio.Future[Any] | None = None,
) -> Reading:
    """Flat out, each table moving again as soon as it can; or at random times at a given rate."""
    waits: list[float] = []
    began, own_cpu, cpu = time.perf_counter(), time.process_time(), _cpu_seconds(pids)

    async def play(table: Table, rng: random.Random) -> None:
        due = began
        for _ in range(moves_each):
            if moves_per_second:
                due += rng.expovariate(moves_per_second / len(tables))
            if max(due, time.perf_counter()) > began + seconds or (until and until.done()):
                return
            if moves_per_second:
                await asyncio.sleep(due - time.perf_counter())
            waits.append(await table.move() * 1000)

    # The generator's own collections would count as the server's waits.
    gc.freeze()
    try:
        async with asyncio.timeout(LONGEST_SECONDS):
            await asyncio.gather(*(play(each, random.Random(n)) for n, each in enumerate(tables)))
    finally:
        gc.unfreeze()
    took = time.perf_counter() - began
    return Reading(
        moves_per_second=len(waits) / took,
        cpu_ms_per_move=(_cpu_seconds(pids) - cpu) * 1000 / len(waits),
        median_ms=median(waits),
        p99_ms=quantiles(waits, n=100, method="inclusive")[98],
        longest_ms=max(waits),
        megabytes=megabytes(pids),
        generator_percent=(time.process_time() - own_cpu) * 100 / took,
    )


def megabytes(pids: Sequence[int]) -> float:
    return sum(psutil.Process(pid).memory_info().rss for pid in pids) / 1e6


def _cpu_seconds(pids: Sequence[int]) -> float:
    return sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids)
