"""All that a search works with, in one record, so that no kernel has to allocate."""

from typing import Annotated, Any

import numba

from bots.island.grandmaster.kernels.compiling import kernel
from bots.island.grandmaster.kernels.holding import HOLDING, HOLDING_SIZE
from bots.island.grandmaster.kernels.records import GAME, ISLAND, SEATS, record
from bots.island.grandmaster.kernels.standing import STANDING, STANDING_SIZE

INPUTS = STANDING_SIZE + HOLDING_SIZE
WIDE, NARROW = 64, 32
MOST_PLANS = 600

NETWORK = record(
    first=("f4", (INPUTS, WIDE)),
    first_bias=("f4", WIDE),
    second=("f4", (WIDE, NARROW)),
    second_bias=("f4", NARROW),
    last=("f4", NARROW),
)

PLAN = record(
    # A position, with the network's first layer summed over each seat's standing.
    game=GAME,
    sums=("f4", (SEATS, WIDE)),
    nearest=("i1", SEATS),
    strength=("f8", SEATS),
    # How the turn got here: by `move` from `parent`, after `depth` moves that began with `first`.
    move="i8",
    first="i8",
    parent="i8",
    depth="i8",
    tip="i8",
    # It costs `due` more than `base`, which is the last plan that changed the bank's rates.
    base="i8",
    due=("i1", 5),
    # For the hand in question: what is left, and the first trade with the bank that it takes.
    left=("i1", 5),
    trade="i8",
    # A purchase is a plan for each card that may be drawn, and the last of them `closes` it.
    odds="f8",
    closes="?",
    merit="f8",
    leading="?",
    grown=("i1", 4),
    whim="f8",
)

MIND = record(
    island=ISLAND,
    network=NETWORK,
    # How many of the best builds of each kind are followed up, and the bound on all plans.
    breadth="i8",
    most_plans="i8",
    # Self-play errs on purpose, by up to this much of a score.
    noise="f8",
    random="i8",
    # Each seat's chance of winning, by the latest search.
    chances=("f8", SEATS),
    planned="i8",
    plans=(PLAN, MOST_PLANS),
    # Room to work in.
    glance=PLAN,
    trial=GAME,
    sequel=GAME,
    standing=STANDING,
    holding=HOLDING,
    wide=("f4", WIDE),
    narrow=("f4", NARROW),
    active=("i8", INPUTS),
    hand=("i1", 5),
    due=("i1", 5),
    scale=("f8", SEATS),
    tally=("f8", SEATS),
    loot=("f8", (SEATS, 2)),
)

Plan = Annotated[Any, numba.from_dtype(PLAN)]
Mind = Annotated[Any, numba.from_dtype(MIND)]


@kernel
def uniform(mind: Mind) -> float:
    mind.random = mind.random * 6364136223846793005 + 1442695040888963407
    return float((mind.random >> 33 & 0x7FFFFFFF) / 0x80000000)
