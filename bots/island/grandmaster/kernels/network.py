"""The value network. It scores each seat alone, and a seat's chance of winning is its share of
the table's *strength*, which is e to the power of the score."""

import math

import numpy as np

from bots.island.grandmaster.kernels.compiling import (
    Cards,
    Floats,
    entry,
    floats,
    kernel,
    overwrite,
)
from bots.island.grandmaster.kernels.holding import HOLDING_SIZE, read_holding
from bots.island.grandmaster.kernels.mind import NARROW, WIDE, Mind, Plan
from bots.island.grandmaster.kernels.records import OVER, Game
from bots.island.grandmaster.kernels.standing import STANDING_SIZE, read_standing


@kernel
def _add_layer(
    mind: Mind, inputs: Floats, size: int, weights: Floats, sums: Floats, units: int
) -> None:
    """Most inputs are 0 and are skipped. The order is fixed, so every processor sums alike."""
    active, count = mind.active, 0
    for at in range(size):
        active[count] = at
        count += inputs[at] != 0
    for at in range(0, count - 3, 4):
        a, b, c, d = active[at], active[at + 1], active[at + 2], active[at + 3]
        p, q, r, s = inputs[a], inputs[b], inputs[c], inputs[d]
        for unit in range(units):
            pair = p * weights[a * units + unit] + q * weights[b * units + unit]
            sums[unit] += pair + (r * weights[c * units + unit] + s * weights[d * units + unit])
    for at in range(count - count % 4, count):
        a, p = active[at], inputs[active[at]]
        for unit in range(units):
            sums[unit] += p * weights[a * units + unit]


@kernel
def appraise(mind: Mind, plan: Plan, seat: int) -> None:
    """The part of the work that holds for any hand."""
    plan.nearest[seat] = read_standing(mind.island, plan.game, seat, mind.standing)
    for unit in range(WIDE):
        plan.sums[seat, unit] = mind.network.first_bias[unit]
    weights, sums = floats(mind.network.first), floats(plan.sums[seat])
    _add_layer(mind, floats(mind.standing), STANDING_SIZE, weights, sums, WIDE)


@kernel
def strength(mind: Mind, plan: Plan, seat: int, hand: Cards, ended: bool) -> float:
    """Of a seat that has been appraised, with this hand, and if `ended`, once the turn is over."""
    network = mind.network
    read_holding(mind.island, plan.game, seat, hand, plan.nearest[seat], ended, mind.holding)
    for unit in range(WIDE):
        mind.wide[unit] = plan.sums[seat, unit]
    weights, wide = floats(network.first[STANDING_SIZE]), floats(mind.wide)
    _add_layer(mind, floats(mind.holding), HOLDING_SIZE, weights, wide, WIDE)
    for unit in range(WIDE):
        mind.wide[unit] = max(mind.wide[unit], np.float32(0))
    for unit in range(NARROW):
        mind.narrow[unit] = network.second_bias[unit]
    _add_layer(mind, wide, WIDE, floats(network.second), floats(mind.narrow), NARROW)
    score = np.float32(0)
    for unit in range(NARROW):
        score += max(mind.narrow[unit], np.float32(0)) * network.last[unit]
    return math.exp(float(score))


@entry
def glance(mind: Mind, game: Game, afresh: bool) -> None:
    """Sets `mind.chances` with no search. Unless `afresh`, only cards have moved since the last."""
    seen, whole = mind.glance, 0.0
    overwrite(seen.game, game)
    for seat in range(mind.island.seats):
        if afresh:
            appraise(mind, seen, seat)
        seen.strength[seat] = strength(mind, seen, seat, game.hand[seat], False)
        whole += seen.strength[seat]
    for seat in range(mind.island.seats):
        over = game.phase == OVER
        mind.chances[seat] = 1.0 * (seat == game.winner) if over else seen.strength[seat] / whole
