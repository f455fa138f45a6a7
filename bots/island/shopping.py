"""Arithmetic on a hand: what it lacks for a build, and how the bank can make that up."""

from operator import add, sub

from games.engines.island.actions import TradeBank
from games.engines.island.resources import KINDS, Counts, cards_of

Pile = tuple[int, ...]
"""A count of each resource, by kind."""

ONE: tuple[Pile, ...] = tuple(tuple(int(k == kind) for k in KINDS) for kind in KINDS)


def plus(a: Counts, b: Counts) -> Pile:
    return tuple(map(add, a, b))


def minus(a: Counts, b: Counts) -> Pile:
    return tuple(map(sub, a, b))


def missing(hand: Counts, cost: Counts) -> Pile:
    return tuple([max(0, short) for short in map(sub, cost, hand)])


def trades_to_afford(
    hand: Counts, cost: Counts, rates: Counts, bank: Counts
) -> list[TradeBank] | None:
    """Bank trades of spare cards that complete the cost, or None if there aren't enough."""
    spare = list(minus(hand, cost))
    trades = []
    for wanted in KINDS:
        if -spare[wanted] > bank[wanted]:
            return None
        while spare[wanted] < 0:
            lots = [kind for kind in KINDS if spare[kind] >= rates[kind]]
            if not lots:
                return None
            given = min(lots, key=lambda kind: (rates[kind], -spare[kind]))
            spare[given] -= rates[given]
            spare[wanted] += 1
            trades.append(TradeBank(cards_of(given, rates[given]), cards_of(wanted, 1)))
    return trades
