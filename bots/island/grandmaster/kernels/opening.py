"""Set-up: a placement is judged by the board as it may stand when set-up ends."""

from bots.island.grandmaster.kernels.compiling import entry, kernel, overwrite
from bots.island.grandmaster.kernels.mind import Mind, uniform
from bots.island.grandmaster.kernels.moves import NO_MOVE, ROAD, SETTLEMENT, move_of
from bots.island.grandmaster.kernels.network import glance
from bots.island.grandmaster.kernels.records import NOBODY, PAVING, Game
from bots.island.grandmaster.kernels.rules import apply
from bots.island.grandmaster.kernels.standing import corner_gain

TASTE = 2.5
"""How far, in pips, a player's liking for a corner may stray from the rough guess."""


@entry
def likely_corner(mind: Mind, game: Game, rank: int, taste: float) -> int:
    """The move that settles the best free corner by the rough guess, or the next best and so on."""
    island, liking, best = mind.island, mind.island.promise, 0
    for corner in range(island.corners):
        liking[corner] = taste * uniform(mind)
        liking[corner] += (
            -99 if game.crowded[corner] else corner_gain(island, game, game.turn, corner)
        )
    for _ in range(rank + 1):
        for corner in range(island.corners):
            best = corner if liking[corner] > liking[best] else best
        liking[best] = -1
    return move_of(SETTLEMENT, best, 0)


@kernel
def _likely_road(mind: Mind, game: Game) -> int:
    island, seat, best, move = mind.island, game.turn, -1.0, NO_MOVE
    for corner in range(island.corners):
        for way in range(3 if game.owner[corner] == seat and not game.meeting[seat, corner] else 0):
            far = island.neighbours[corner, way]
            for onward in range(3 if far != NOBODY else 0):
                site, gain = island.neighbours[far, onward], 0.0
                if site != NOBODY and not game.crowded[site]:
                    gain = 1 + corner_gain(island, game, seat, site)
                if gain > best:
                    best, move = gain, move_of(ROAD, island.edges_at[corner, way], 0)
    return move


@entry
def opening_worth(mind: Mind, game: Game, move: int, seconds: int) -> float:
    """The mover's chance, with the best of so many corners for a settlement that is still to come.

    The move may be NO_MOVE. It leaves `mind.random` as it was, so that every move meets
    rivals of the same tastes.
    """
    trial, seat, random, best = mind.trial, game.turn, mind.random, 0.0
    for rank in range(seconds if game.placed < mind.island.seats else 1):
        overwrite(trial, game)
        step = move
        while trial.phase <= PAVING:
            if step == NO_MOVE and trial.phase == PAVING:
                step = _likely_road(mind, trial)
            elif step == NO_MOVE:
                own = trial.turn == seat
                step = likely_corner(mind, trial, rank * own, 0.0 if own else TASTE)
            apply(mind.island, trial, step, 0)
            step = NO_MOVE
        glance(mind, trial, True)
        best, mind.random = max(best, mind.chances[seat]), random
    return best
