"""Mistakes and luck, level by level."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean, stdev

from benchmarks.coach.games import LEVELS, Reviewed
from bots.coach.graph import chances_at
from bots.coach.luck import Ledger
from bots.coach.review import moments
from bots.coach.subject import subject_of
from games.reviews.coach import PlayedGame


def mean_and_interval(values: Sequence[float], scale: float = 1) -> str:
    """With half the width of its 95% interval."""
    if len(values) < 2:
        return "too few"
    return f"{scale * fmean(values):.2f} ± {scale * 1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def _by_level(
    title: str, games: Iterable[tuple[PlayedGame, Sequence[float]]], shown: Sequence[str] = LEVELS
) -> Iterator[str]:
    """One game's seats share their luck, so a game counts once for each level at its table."""
    means: dict[str | None, list[float]] = {level: [] for level in shown}
    for game, figures in games:
        for level in means.keys() & game.levels:
            own = [figures[seat] for seat, each in enumerate(game.levels) if each == level]
            means[level].append(fmean(own))
    yield f"| Level | Games | {title} |"
    for level, values in means.items():
        yield f"| {level} | {len(values)} | {mean_and_interval(values)} |"


def mistakes(reviews: Sequence[Reviewed]) -> Iterator[str]:
    counts = ((game, [len(seat.mistakes) for seat in seats]) for game, seats, _ in reviews)
    yield from _by_level("Mistakes in a game", counts)
    kinds = Counter(m.reason.key for each in reviews for seat in each.seats for m in seat.mistakes)
    yield f"Kinds: {dict(kinds.most_common())}"
    for part, name in enumerate(("Graph", "Rest")):
        seconds = [each.cpu[part] for each in reviews]
        yield f"{name}: {fmean(seconds):.2f} s of CPU on average, and {max(seconds):.2f} s at worst"


def _points_of_luck(game: PlayedGame) -> list[float]:
    ledger = Ledger(game, subject_of(game.engine.key), chances_at(game))
    ledger.note_deal()
    for moment in moments(game):
        ledger.note_move(moment.state, moment.move)
    return [100 * sum(account.luck.values()) for account in ledger.accounts]


def luck(games: Iterable[PlayedGame], shown: Sequence[str] = LEVELS) -> Iterator[str]:
    return _by_level("Luck, in points", ((game, _points_of_luck(game)) for game in games), shown)
