"""A person plays Railway Rivals against three Masters, to show what other work costs a table."""

import random
import time
from statistics import median, quantiles
from typing import Any, NamedTuple

from prometheus_client.parser import text_string_to_metric_families

from tests.harness.play import eager, next_to_move
from tests.harness.sockets import Socket

METRICS_TOKEN = "benchmark"
"""The server needs it as a setting."""
# So that the person and their Masters make many moves, and use little of the machine.
PACE = "fast"
HEADINGS = ("Person's moves", "Median ms", "95th percentile ms", "Master's mean ms")


class Sitting(NamedTuple):
    times: list[float]
    """How long each of the person's moves took to be acknowledged."""
    before: str
    after: str
    """The server's metrics."""

    def rise(self, name: str, **labels: str) -> float:
        return _total(self.after, name, labels) - _total(self.before, name, labels)

    def decisions(self, level: str) -> int:
        return round(self.rise("rivals_bot_seconds_count", level=level))

    def mean_ms(self, level: str) -> str:
        seconds, asked = self.rise("rivals_bot_seconds_sum", level=level), self.decisions(level)
        return f"{1000 * seconds / asked:.0f}" if asked else ""

    @property
    def watchdog_moves(self) -> int:
        return round(self.rise("rivals_watchdog_moves_total"))

    def figures(self) -> tuple[object, ...]:
        """One for each of `HEADINGS`."""
        usual, slow = median(self.times), quantiles(self.times, n=20)[-1]
        return len(self.times), f"{1000 * usual:.1f}", f"{1000 * slow:.1f}", self.mean_ms("master")


def sit(server: Any, seconds: float) -> Sitting:
    before = _metrics(server)
    return Sitting(_persons_moves(server, seconds), before, _metrics(server))


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _persons_moves(server: Any, seconds: float) -> list[float]:
    times: list[float] = []
    rng, until = random.Random(0), time.monotonic() + seconds
    while time.monotonic() < until:
        person = server.guest()
        code = server.open_room(person, bots=["master"] * 3, options={"pace": PACE}, start=True)
        with Socket(server, code, person) as socket:
            while time.monotonic() < until and next_to_move([socket]):
                began = time.perf_counter()
                socket.act(eager(socket.state, rng))
                times.append(time.perf_counter() - began)
    return times


def _metrics(server: Any) -> str:
    answer = server.http.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"})
    return str(answer.raise_for_status().text)


def _total(metrics: str, name: str, labels: dict[str, str]) -> float:
    samples = (
        each for family in text_string_to_metric_families(metrics) for each in family.samples
    )
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())
