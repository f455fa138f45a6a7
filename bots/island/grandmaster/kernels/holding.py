"""What the network is told of a seat's resource cards, and of how soon it can spend them."""

from typing import Annotated, Any

import numba

from bots.island.grandmaster.kernels import moves
from bots.island.grandmaster.kernels.compiling import Cards, floats, kernel
from bots.island.grandmaster.kernels.moves import COSTS
from bots.island.grandmaster.kernels.pieces import points_to_go
from bots.island.grandmaster.kernels.records import (
    DISCARDING,
    FAR,
    ROBBING,
    SEATS,
    Game,
    Island,
    record,
)
from bots.island.grandmaster.kernels.rules import total
from games.engines.island.components.board import CITIES, ROADS, SETTLEMENTS
from games.engines.island.components.resources import BRICK

HOLDING = record(
    # For each resource: one, two or three cards, and then how many in all beyond three.
    cards=("f4", (5, 4)), size="f4", at_risk="f4", near_limit=("f4", 3), owes="f4",
    # For each kind of build: no card short, one or two, and how soon the rest may come.
    short=("f4", (4, 3)), soon=("f4", 4), lacked="f4", winning=("f4", 2),
    rolls_away=("f4", SEATS + 1), robbing="f4",
)  # fmt: skip
Holding = Annotated[Any, numba.from_dtype(HOLDING)]
HOLDING_SIZE = HOLDING.itemsize // 4


@kernel
def _rolls_away(island: Island, game: Game, seat: int, ended: bool) -> int:
    """Until the seat can next spend. `ended` takes the present turn to be over."""
    if seat == game.turn and not ended:
        return 0 if game.rolled else 1
    seats, roller = island.seats, game.turn - island.short_turn * game.short_turn
    rolls = (seat - roller - 1) % seats + 1
    if island.short_turn:
        to_short = (seat - island.short_turn - roller) % seats
        rolls = min(rolls, seats if game.short_turn and to_short == 0 else to_short)
    return int(rolls + (not game.rolled))


@kernel
def _shop(game: Game, seat: int, hand: Cards, build: int, roads: int, told: Holding) -> int:
    """How many cards the hand is short of a build and some roads, after trading with the bank."""
    short, lots, wait = 0, 0, 0.0
    for kind in range(5):
        over = hand[kind] - COSTS[build, kind] - (roads if kind <= BRICK else 0)
        if over < 0:
            short -= over
            wait -= over / (game.pips[seat, kind] + 2)
        elif over >= game.rates[seat, kind]:
            lots += over // game.rates[seat, kind]
    left = max(0, short - lots)
    if left < 3:
        told.short[build, left] = 1
    told.soon[build] = 1 / (1 + 4 * wait * left / max(1, short))
    return left


@kernel
def read_holding(
    island: Island, game: Game, seat: int, hand: Cards, nearest: int, ended: bool, told: Holding
) -> None:
    """`nearest` is the fewest roads that the seat needs before it can settle."""
    row = floats(told)
    for feature in range(HOLDING_SIZE):
        row[feature] = 0
    for kind in range(5):
        if hand[kind]:
            told.cards[kind, min(hand[kind], 4) - 1] = max(1, hand[kind] / 4)
            told.lacked += min(hand[kind], 2) / (1 + game.pips[seat, kind])
    size, rolls = total(hand), _rolls_away(island, game, seat, ended)
    told.size, told.rolls_away[rolls] = size / 5, 1
    over = size - island.hand_limit
    if over > -2 and rolls:
        told.near_limit[min(over, 1) + 1] = rolls / 3
        told.at_risk = (over > 0) * size * rolls / 24
    told.owes = game.owed[seat] / 4
    told.robbing = seat == game.turn and (game.phase == ROBBING or game.phase == DISCARDING)

    # For the next point: `FAR` cards short is as good as never.
    short = FAR
    if game.roads[seat] < ROADS:
        _shop(game, seat, hand, moves.ROAD, 0, told)
    if nearest < FAR and game.settlements[seat] < SETTLEMENTS:
        short = _shop(game, seat, hand, moves.SETTLEMENT, nearest, told)
    if game.settlements[seat] and game.cities[seat] < CITIES:
        short = min(short, _shop(game, seat, hand, moves.CITY, 0, told))
    if total(game.deck):
        _shop(game, seat, hand, moves.BUY, 0, told)
    to_go = points_to_go(island, game, seat)
    if 1 <= to_go <= 2:
        told.winning[to_go - 1] = 1 / (1 + short)
