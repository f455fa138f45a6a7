"""A tree of plans: what the turn could build. It grows as hands come that can pay for more, so
one tree serves for every trade, theft and card that might change the hand."""

from bots.island.grandmaster.kernels.builds import worth_trying
from bots.island.grandmaster.kernels.compiling import Cards, kernel, overwrite
from bots.island.grandmaster.kernels.mind import Mind, Plan, uniform
from bots.island.grandmaster.kernels.moves import (
    BANK,
    BUY,
    COSTS,
    END,
    NO_MOVE,
    ROAD,
    key_of,
    move_of,
)
from bots.island.grandmaster.kernels.network import appraise, strength
from bots.island.grandmaster.kernels.records import NOBODY, OVER
from bots.island.grandmaster.kernels.rules import apply, odds, total


@kernel
def pay(base: Plan, due: Cards, bank: Cards, left: Cards) -> int:
    """From what `base` has left, with the bank's help. It gives the first trade that this takes,
    END if it takes none, or NO_MOVE if it can't be done."""
    rates, first = base.game.rates[base.game.turn], END
    for kind in range(5):
        left[kind] = base.left[kind] - due[kind]
    for wanted in range(5):
        while left[wanted] < 0:
            given, best = NOBODY, -1000
            for kind in range(5):
                if left[kind] >= rates[kind] and left[kind] - 100 * rates[kind] > best:
                    given, best = kind, left[kind] - 100 * rates[kind]
            if given == NOBODY or bank[wanted] < -left[wanted]:
                return NO_MOVE
            left[given] -= rates[given]
            left[wanted] += 1
            first = move_of(BANK, given, wanted) if first == END else first
    return first


@kernel
def weigh(mind: Mind, plan: Plan, only: int) -> None:
    """Appraises every seat, or `only` one, for when the turn is over."""
    for seat in range(mind.island.seats):
        if only == NOBODY or seat == only:
            appraise(mind, plan, seat)
            hand = plan.left[:] if seat == plan.game.turn else plan.game.hand[seat]
            plan.strength[seat] = strength(mind, plan, seat, hand, True)
    whole = 0.0
    for seat in range(mind.island.seats):
        whole += plan.strength[seat]
    plan.merit = 2.0 if plan.game.phase == OVER else plan.strength[plan.game.turn] / whole
    for kind in range(4):
        plan.grown[kind] = False


@kernel
def _known(mind: Mind, key: int) -> bool:
    known = False
    for at in range(mind.planned):
        known |= mind.plans[at].game.key == key
    return known


@kernel
def _rank(mind: Mind, eldest: int) -> None:
    for at in range(eldest, mind.planned):
        ahead = 0
        for other in range(eldest, mind.planned):
            lead = mind.plans[other].merit - mind.plans[at].merit
            ahead += lead > 0 or (lead == 0 and other < at)
        mind.plans[at].leading = ahead < mind.breadth


@kernel
def grow(mind: Mind, at: int, kind: int, bank: Cards) -> None:
    """Adds the plans that follow one with a build of this kind, if the hand can pay for them."""
    island, plan, eldest = mind.island, mind.plans[at], mind.planned
    seat, base = plan.game.turn, plan.base
    if total(plan.game.rates[seat]) < total(mind.plans[base].game.rates[seat]):
        base = at
    for resource in range(5):
        cost = COSTS[kind, resource] * (plan.game.free_roads == 0)
        mind.due[resource] = cost + (plan.due[resource] if base != at else 0)
    if eldest + 5 > mind.most_plans or pay(mind.plans[base], mind.due, bank, mind.hand) == NO_MOVE:
        return
    plan.grown[kind] = True
    for place in range(5 if kind == BUY else island.edges if kind == ROAD else island.corners):
        if mind.planned == mind.most_plans or not worth_trying(mind, plan, kind, place):
            continue
        if kind != BUY and _known(mind, plan.game.key + key_of(move_of(kind, place, 0))):
            continue
        # Rivals can't tell which card was drawn, so they are appraised once for all five.
        sibling = kind == BUY and mind.planned > eldest
        new = mind.plans[mind.planned]
        if sibling:
            mind.plans[mind.planned - 1].closes = False
            overwrite(new, mind.plans[mind.planned - 1])
        else:
            new.whim = 1 + mind.noise * (uniform(mind) - 0.5)
        overwrite(new.game, plan.game)
        new.move = move_of(kind, 0 if kind == BUY else place, 0)
        new.odds, new.closes = odds(plan.game, new.move, place if kind == BUY else 0), True
        new.parent, new.base, new.depth, new.tip = at, base, plan.depth + 1, NOBODY
        new.first = plan.first if at else new.move
        if kind == ROAD:
            a, b = island.ends[place, 0], island.ends[place, 1]
            new.tip = b if plan.game.reach[seat, a] == 0 else a
        for resource in range(5):
            new.due[resource], new.left[resource] = mind.due[resource], mind.hand[resource]
        apply(island, new.game, new.move, place)
        weigh(mind, new, seat if sibling else NOBODY)
        mind.planned += 1
    _rank(mind, eldest)
