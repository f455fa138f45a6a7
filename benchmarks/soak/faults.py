"""Which fault comes when. There is one at a time, and each is mended before the next."""

import random
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from benchmarks.soak.cluster import Cluster
from benchmarks.soak.endings import STAGES, Endings
from benchmarks.soak.ledger import Ledger

CALM_SECONDS = (2, 6)
FAULT_SECONDS = (0.2, 3)
LOOK_SECONDS = 0.05
STALL_SECONDS = 40
# More than can have been on their way when the fault began.
SIGNS_OF_LIFE = 5

T = TypeVar("T")


class Fault(NamedTuple):
    part: str
    how: str
    lasting: bool = False
    """It is mended only once every table has played on in spite of it."""

    def __str__(self) -> str:
        return f"{self.part} {self.how}" + " until every table has played on" * self.lasting


FAULTS = [
    *(
        Fault(part, how)
        for part in ("A server", "Postgres", "Redis")
        for how in ("killed", "frozen", "restarted")
    ),
    Fault("A server", "frozen", lasting=True),
    Fault("Redis", "frozen", lasting=True),
    Fault("Both servers", "killed"),
    Fault("Everything", "killed"),
]


class Faults:
    def __init__(self, cluster: Cluster, ledger: Ledger, seed: int) -> None:
        self._cluster, self._ledger = cluster, ledger
        self._rng = random.Random(seed)
        self._endings = Endings(cluster)
        self.made: Counter[tuple[Fault, str | None]] = Counter()
        """By the stage of a game's end that each was aimed at, if any."""

    def run(self, goes_on: Callable[[], bool]) -> None:
        rng, endings = self._rng, self._endings
        aimless, aimed = _shuffled(FAULTS, rng), _shuffled(FAULTS, rng)
        stages = _shuffled(list(STAGES), rng)
        while goes_on():
            if not endings.stage:
                endings.hold(next(stages))
            calm_until = time.monotonic() + rng.uniform(*CALM_SECONDS)
            time.sleep(2 * LOOK_SECONDS)
            while (caught := endings.caught()) is None and time.monotonic() < calm_until:
                time.sleep(LOOK_SECONDS)
            if caught is None:
                self._strike(next(aimless), rng.randrange(2), None)
            else:
                self._strike(next(aimed), caught, endings.stage)
        endings.release()

    def _strike(self, fault: Fault, server: int, stage: str | None) -> None:
        cluster = self._cluster
        parts = {
            "A server": [cluster.servers[server]],
            "Both servers": cluster.servers,
            "Postgres": [cluster.postgres],
            "Redis": [cluster.redis],
            "Everything": [*cluster.servers, cluster.postgres, cluster.redis],
        }[fault.part]
        with getattr(cluster, fault.how)(parts):
            if (stage or fault.lasting) and cluster.postgres not in parts:
                self._endings.release()
            time.sleep(self._rng.uniform(*FAULT_SECONDS))
            if fault.lasting:
                self._wait_for_play(fault)
        if stage:
            self._endings.release()
        self.made[fault, stage] += 1

    def _wait_for_play(self, fault: Fault) -> None:
        answered = self._ledger.answered
        before, deadline = dict(answered), time.monotonic() + STALL_SECONDS
        while stalled := [
            code
            for code, now in dict(answered).items()
            if now < before.get(code, 0) + SIGNS_OF_LIFE
        ]:
            if time.monotonic() > deadline:
                rooms = ", ".join(stalled)
                self._ledger.failures.append(f"{fault}: {rooms} stood for {STALL_SECONDS} s.")
                return
            time.sleep(LOOK_SECONDS)


def _shuffled(deck: Sequence[T], rng: random.Random) -> Iterator[T]:
    """Each comes once before any comes again."""
    while True:
        yield from rng.sample(deck, len(deck))
