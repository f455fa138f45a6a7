"""Win chances against what happened."""

from collections.abc import Iterable, Iterator

import numpy as np

from bots.coach.chances import Chances, shares_of_the_win
from bots.coach.network import Array, log_loss, softmax
from games.reviews.coach import PlayedGame

POSITIONS, BINS = 20, 10
"""Of each game, evenly spaced from its deal."""
SHARPNESS = np.geomspace(0.001, 10, 100)


def mean_errors(chances: Array, won: Array) -> tuple[float, float]:
    """Between what a bin was told and what it won: by the bins' sizes, and with each alike."""
    bins = np.minimum(BINS - 1, (chances.ravel() * BINS).astype(int))
    sizes = np.bincount(bins)
    gaps = abs(np.bincount(bins, (chances - won).ravel()))
    return gaps.sum() / sizes.sum(), (gaps[sizes > 0] / sizes[sizes > 0]).mean()


def by_scores_alone(scores: Array, won: Array) -> float:
    """A softmax of the scores. It is even told how far through the game each position is, and
    given the sharpness that suits that stage of these very games."""
    losses = [
        min(log_loss(softmax(sharp * scores[:, stage]), won[:, stage]) for sharp in SHARPNESS)
        for stage in range(scores.shape[1])
    ]
    return sum(losses) / len(losses)


def _samples(game: PlayedGame) -> list[list[Array]]:
    """At each position: the chances with levels known and unknown, the scores and the result."""
    told, untold = (
        Chances(game.engine, levels) for levels in (game.levels, [None] * len(game.levels))
    )
    seqs = [stage * len(game.moves) // POSITIONS for stage in range(POSITIONS)]
    won = shares_of_the_win(game.places)
    return [
        [told(state), untold(state), np.array(game.engine.scores(state)), won]
        for seq, (state, _) in enumerate(game.positions())
        for _ in range(seqs.count(seq))
    ]


def report(games: Iterable[PlayedGame]) -> Iterator[str]:
    by_size: dict[int, list[list[list[Array]]]] = {}
    for game in games:
        by_size.setdefault(len(game.places), []).append(_samples(game))
    yield "| Seats | Games | Levels | Mean error | With bins alike | Log loss | By scores alone |"
    for seats, samples in sorted(by_size.items()):
        told, untold, scores, won = np.moveaxis(np.array(samples), 2, 0)
        for name, chances in (("known", told), ("withheld", untold)):
            errors = " | ".join(f"{100 * error:.1f}" for error in mean_errors(chances, won))
            losses = f"{log_loss(chances, won):.3f} | {by_scores_alone(scores, won):.3f}"
            yield f"| {seats} | {len(samples)} | {name} | {errors} | {losses} |"
