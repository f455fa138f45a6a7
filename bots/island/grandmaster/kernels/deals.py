"""What trades between players would do to each side's chance of winning."""

from typing import Annotated, Any

import numba

from bots.island.grandmaster.kernels.compiling import entry, overwrite
from bots.island.grandmaster.kernels.mind import Mind
from bots.island.grandmaster.kernels.network import strength
from bots.island.grandmaster.kernels.records import Game
from bots.island.grandmaster.kernels.spending import spend

Swaps = Annotated[Any, numba.int8[:, ::1]]
"""A row for each trade: what the seat whose turn it is gains or loses of each resource."""
Prices = Annotated[Any, numba.float64[:, :, ::1]]

MOVER, PARTNER, RELIEF, USE = range(4)
"""The columns of a price: each side's chance after the trade, and what the new hand alone
multiplies the partner's strength by, and the mover's chance. All are 0 if cards are lacking."""


@entry
def price(mind: Mind, game: Game, swaps: Swaps, prices: Prices) -> None:
    """Fills in a price for each swap and partner. `mind.chances` are those with no trade."""
    seat, trial, root = game.turn, mind.trial, mind.plans[0]
    overwrite(trial, game)
    spend(mind, game)
    before = mind.chances[seat]
    for row in range(len(swaps)):
        searched = False
        for partner in range(mind.island.seats):
            possible = partner != seat
            for kind in range(5):
                trial.hand[seat, kind] = game.hand[seat, kind] + swaps[row, kind]
                possible &= (
                    trial.hand[seat, kind] >= 0 and game.hand[partner, kind] >= swaps[row, kind]
                )
            told = prices[row, partner]
            told[MOVER] = told[PARTNER] = told[RELIEF] = told[USE] = 0
            if not possible:
                continue
            if not searched:
                spend(mind, trial)
                searched = True
            for kind in range(5):
                mind.hand[kind] = game.hand[partner, kind] - swaps[row, kind]
            now = root.strength[partner] * mind.scale[partner]
            told[RELIEF] = strength(mind, root, partner, mind.hand, True) / now
            whole = 1 + mind.chances[partner] * (told[RELIEF] - 1)
            told[MOVER] = mind.chances[seat] / whole
            told[PARTNER] = mind.chances[partner] * told[RELIEF] / whole
            told[USE] = mind.chances[seat] / before
    spend(mind, game)
