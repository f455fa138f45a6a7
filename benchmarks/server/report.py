"""Prints readings as Markdown, ready for docs/developers/figures/server.md."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from statistics import median

from benchmarks.server.load import Reading

Rounds = Mapping[str, Sequence[Reading]]

COLUMNS = {
    "Moves/s": ",.0f",
    "CPU ms a move": ".2f",
    "Median ms": ".1f",
    "99th percentile ms": ".1f",
    "Longest ms": ".0f",
    "MB": ".0f",
    "Generator's CPU %": ".0f",
}


def table(rounds: Rounds) -> None:
    """Each figure is the median of its rounds, but for the longest wait in any of them."""
    print(f"\n| | {' | '.join(COLUMNS)} |\n|{'---|' * (len(COLUMNS) + 1)}")
    for name, readings in rounds.items():
        cells = [
            format(_summary(field.name, readings), style)
            for field, style in zip(fields(Reading), COLUMNS.values(), strict=True)
        ]
        print(f"| {name} | {' | '.join(cells)} |")
    print(flush=True)


def ratio(rounds: Rounds, top: str, bottom: str, field: str = "moves_per_second") -> None:
    """Taken within each round, since the machine's speed drifts between them."""
    pairs = zip(rounds[top], rounds[bottom], strict=True)
    ratios = [getattr(a, field) / getattr(b, field) for a, b in pairs]
    spread = f"{median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f})"
    print(f"- {top} against {bottom}, {field.replace('_', ' ')}: {spread}", flush=True)


def _summary(field: str, readings: Sequence[Reading]) -> float:
    figures: list[float] = [getattr(each, field) for each in readings]
    return max(figures) if field == "longest_ms" else median(figures)
