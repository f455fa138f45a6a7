"""Mistakes and luck, level by level."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev

from benchmarks.coach.games import LEVELS, Reviewed


def mean_and_interval(values: Sequence[float], scale: float = 1) -> str:
    """With half the width of its 95% interval."""
    if len(values) < 2:
        return "too few"
    return f"{scale * fmean(values):.2f} ± {scale * 1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def report(reviews: Sequence[Reviewed]) -> Iterator[str]:
    yield "| Level | Games | Mistakes in a game | Luck, in points |"
    for level in LEVELS:
        # One game's seats share their luck, so a game counts once for each level at its table.
        tables = [
            own
            for game, seats, _ in reviews
            if (own := [seat for seat in seats if game.levels[seat.seat] == level])
        ]
        mistakes = mean_and_interval([fmean(len(seat.mistakes) for seat in own) for own in tables])
        luck = mean_and_interval([fmean(seat.luck for seat in own) for own in tables], 100)
        yield f"| {level} | {len(tables)} | {mistakes} | {luck} |"
    kinds = Counter(m.reason.key for each in reviews for seat in each.seats for m in seat.mistakes)
    yield f"Kinds: {dict(kinds.most_common())}"
    for name, seconds in zip(
        ("Graph", "Rest"), zip(*(each.cpu for each in reviews), strict=True), strict=True
    ):
        yield f"{name}: {fmean(seconds):.2f} s of CPU on average, and {max(seconds):.2f} s at worst"
