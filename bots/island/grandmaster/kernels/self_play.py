"""A game of the network against itself, and what each position in it should have been worth.

Only training imports this.
"""

from typing import Annotated, Any

import numba

from bots.island.grandmaster.kernels.choosing import choose
from bots.island.grandmaster.kernels.compiling import entry, floats, kernel, overwrite
from bots.island.grandmaster.kernels.deals import MOVER, PARTNER, Prices, Swaps, price
from bots.island.grandmaster.kernels.holding import HOLDING_SIZE, read_holding
from bots.island.grandmaster.kernels.mind import Mind, uniform
from bots.island.grandmaster.kernels.moves import END, NO_MOVE, ROAD, ROLL, move_of
from bots.island.grandmaster.kernels.network import glance
from bots.island.grandmaster.kernels.opening import TASTE, likely_corner, opening_worth
from bots.island.grandmaster.kernels.records import (
    DISCARDING,
    NOBODY,
    OVER,
    PAVING,
    PLACING,
    SPENDING,
    Game,
)
from bots.island.grandmaster.kernels.rules import OUTCOMES, apply, odds
from bots.island.grandmaster.kernels.sevens import best_discard
from bots.island.grandmaster.kernels.standing import STANDING_SIZE, read_standing

Rows = Annotated[Any, numba.float32[:, ::1]]
GUESS, LUCK, TARGET = range(3)
"""The columns of a note: the network's guess, the luck before the next position, and the lesson."""

CORNERS_TRIED = 6
TRADES = 2


@kernel
def _set_up(mind: Mind, game: Game) -> None:
    island, corner = mind.island, 0
    while game.phase <= PAVING:
        best, chosen = -1.0, NO_MOVE
        for way in range(CORNERS_TRIED if game.phase == PLACING else 3):
            if game.phase == PLACING:
                move = likely_corner(mind, game, way, 2 * TASTE)
            elif island.edges_at[corner, way] != NOBODY:
                move = move_of(ROAD, island.edges_at[corner, way], 0)
            else:
                continue
            chance = opening_worth(mind, game, move, 1) * (1 + 3 * mind.noise * uniform(mind))
            if chance > best:
                best, chosen = chance, move
        corner = chosen >> 8
        apply(island, game, chosen, 0)


@kernel
def _trade(mind: Mind, game: Game, swaps: Swaps, prices: Prices) -> bool:
    """Makes the mover's best trade, of those that help the partner too."""
    price(mind, game, swaps, prices)
    seat, best, chosen, partner = game.turn, mind.chances[game.turn] * 1.01, 0, NOBODY
    for row in range(len(swaps)):
        for other in range(mind.island.seats):
            told = prices[row, other]
            if told[MOVER] > best and told[PARTNER] > mind.chances[other]:
                best, chosen, partner = told[MOVER], row, other
    for kind in range(5 if partner != NOBODY else 0):
        game.hand[seat, kind] += swaps[chosen, kind]
        game.hand[partner, kind] -= swaps[chosen, kind]
    return partner != NOBODY


@kernel
def _note(mind: Mind, game: Game, inputs: Rows, notes: Rows, row: int) -> None:
    glance(mind, game, True)
    for seat in range(mind.island.seats):
        nearest = read_standing(mind.island, game, seat, mind.standing)
        read_holding(mind.island, game, seat, game.hand[seat], nearest, False, mind.holding)
        for at in range(STANDING_SIZE):
            inputs[row + seat, at] = floats(mind.standing)[at]
        for at in range(HOLDING_SIZE):
            inputs[row + seat, STANDING_SIZE + at] = floats(mind.holding)[at]
        notes[row + seat, GUESS], notes[row + seat, LUCK] = mind.chances[seat], 0


@kernel
def _chance_it(mind: Mind, game: Game, move: int, notes: Rows, row: int) -> None:
    """Makes a move, and notes how much better or worse it turned out than it might have."""
    drawn, left, afresh = NOBODY, uniform(mind), True
    for outcome in range(OUTCOMES):
        likely = odds(game, move, outcome)
        left -= likely
        if likely > 0 and drawn == NOBODY and left < 1e-12:
            drawn = outcome
        if 0 < likely < 1:
            overwrite(mind.trial, game)
            apply(mind.island, mind.trial, move, outcome)
            glance(mind, mind.trial, afresh)
            afresh = move != ROLL
            for seat in range(mind.island.seats):
                notes[row + seat, LUCK] += ((outcome == drawn) - likely) * mind.chances[seat]
    apply(mind.island, game, move, drawn)


@entry
def play(
    mind: Mind, game: Game, swaps: Swaps, prices: Prices, trace: float, inputs: Rows, notes: Rows
) -> int:
    """Writes a row for each seat as each turn begins and after its roll, and gives their number.

    A target is the return of TD(`trace`), less the luck. That averages 0, and is most of the noise.
    """
    seats, rows, move, trades = mind.island.seats, 0, END, 0
    _set_up(mind, game)
    while game.phase != OVER and rows + seats <= len(inputs):
        if END <= move <= ROLL:
            _note(mind, game, inputs, notes, rows)
            rows += seats
            trades = TRADES if len(swaps) and not game.short_turn else 0
        while trades and game.phase == SPENDING:
            trades = trades - 1 if _trade(mind, game, swaps, prices) else 0
        move = NO_MOVE
        for seat in range(seats if game.phase == DISCARDING else 0):
            if game.owed[seat] and move == NO_MOVE:
                move = best_discard(mind, game, seat)
        move = choose(mind, game) if move == NO_MOVE else move
        _chance_it(mind, game, move, notes, rows - seats)
    glance(mind, game, True)
    for row in range(rows - 1, -1, -1):
        later = mind.chances[row % seats]
        if row + seats < rows:
            later = (1 - trace) * notes[row + seats, GUESS] + trace * notes[row + seats, TARGET]
        notes[row, TARGET] = later - notes[row, LUCK]
    return rows
