"""The best way to spend one hand: the plan that ends the turn with the best chance of winning."""

from bots.island.grandmaster.kernels.builds import may_follow
from bots.island.grandmaster.kernels.compiling import Cards, entry, kernel, overwrite
from bots.island.grandmaster.kernels.mind import Mind, Plan
from bots.island.grandmaster.kernels.moves import BANK, END, NO_MOVE, move_of
from bots.island.grandmaster.kernels.network import strength
from bots.island.grandmaster.kernels.plans import grow, pay, weigh
from bots.island.grandmaster.kernels.records import NOBODY, OVER, Game
from bots.island.grandmaster.kernels.rules import total

HASTE = 1e-9
"""Of two wins, the one with fewer moves is the better by this much for each."""


@kernel
def _plant(mind: Mind, game: Game) -> None:
    """Keeps the tree if only resource cards have moved, and notes what they did for rivals."""
    root = mind.plans[0]
    for kind in range(5):
        root.left[kind], root.due[kind] = game.hand[game.turn, kind], 0
    if mind.planned == 0 or root.game.key != game.key:
        overwrite(root.game, game)
        root.move = root.first = root.trade = END
        root.parent = root.base = root.depth = 0
        root.tip, root.odds, root.whim, root.closes, root.leading = NOBODY, 1, 1, True, True
        mind.planned = 1
        weigh(mind, root, NOBODY)
    for seat in range(mind.island.seats):
        changed = False
        for kind in range(5 if seat != game.turn else 0):
            changed |= game.hand[seat, kind] != root.game.hand[seat, kind]
        mind.scale[seat] = 1
        if changed:
            now = strength(mind, root, seat, game.hand[seat], True)
            mind.scale[seat] = now / root.strength[seat]


@kernel
def _end_here(mind: Mind, plan: Plan, bank: Cards) -> int:
    """Adds the plan's chances to the tally. It gives END, or a trade that slims the hand first."""
    seat, last = plan.game.turn, END
    if plan.game.phase == OVER:
        mind.tally[seat] += plan.odds * (1 - HASTE * plan.depth)
        return last
    own = strength(mind, plan, seat, plan.left, True)
    for swap in range(25 if total(plan.left) >= mind.island.hand_limit and plan.leading else 0):
        given, wanted = swap // 5, swap % 5
        if plan.left[given] >= plan.game.rates[seat, given] and given != wanted and bank[wanted]:
            for kind in range(5):
                mind.hand[kind] = plan.left[kind] + (kind == wanted)
            mind.hand[given] -= plan.game.rates[seat, given]
            slimmer = strength(mind, plan, seat, mind.hand, True)
            if slimmer > own:
                own, last = slimmer, move_of(BANK, given, wanted)
    plan.strength[seat], whole = own * plan.whim, 0.0
    for other in range(mind.island.seats):
        whole += plan.strength[other] * mind.scale[other]
    for other in range(mind.island.seats):
        mind.tally[other] += plan.odds * plan.strength[other] * mind.scale[other] / whole
    return last


@kernel
def _first_move(mind: Mind, plan: Plan) -> int:
    """Trades with the bank come first, but for those that wait for a new port."""
    while plan.base:
        plan = mind.plans[plan.base]
    return int(plan.first if plan.trade == END or mind.plans[0].game.free_roads else plan.trade)


@entry
def spend(mind: Mind, game: Game) -> int:
    """The first move of the best plan. `mind.chances` are those at its end."""
    _plant(mind, game)
    seat, best, move, at = game.turn, -1.0, END, -1
    while at + 1 < mind.planned:
        at += 1
        plan = mind.plans[at]
        if at and mind.plans[plan.parent].trade == NO_MOVE:
            plan.trade = NO_MOVE
        elif at:
            plan.trade = pay(mind.plans[plan.base], plan.due, game.bank, plan.left)
        if plan.trade == NO_MOVE:
            continue
        for kind in range(4):
            if not plan.grown[kind] and may_follow(plan, kind):
                grow(mind, at, kind, game.bank)
        for other in range(mind.island.seats if at == 0 or mind.plans[at - 1].closes else 0):
            mind.tally[other] = 0
        last = _end_here(mind, plan, game.bank)
        if plan.closes and mind.tally[seat] > best and (at or not game.free_roads):
            best, move = mind.tally[seat], _first_move(mind, plan) if at else last
            for other in range(mind.island.seats):
                mind.chances[other] = mind.tally[other]
    return move
