"""Arithmetic on a hand: what it lacks for a build, and how the bank can make that up."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations_with_replacement
from operator import add, ge, sub

from games.engines.island.actions import Discard, TradeBank
from games.engines.island.components.resources import (
    BRICK,
    KINDS,
    WOOD,
    WOOL,
    Cards,
    Counts,
    cards_of,
)

Pile = tuple[int, ...]
"""A count of each resource, by kind."""

ONE: tuple[Pile, ...] = tuple(tuple(int(k == kind) for k in KINDS) for kind in KINDS)

SPARE_SHARE = 0.7
TRICKLE = 0.05
"""Cards in a round that come from robbing and the like, whatever one produces."""
_LOTS = {rate: [n // rate + 0.6 * (n % rate) / rate for n in range(40)] for rate in (2, 3, 4)}
"""By rate, the bank trades that some spare cards are good for. Part of a lot counts for less."""


def plus(a: Counts, b: Counts) -> Pile:
    return tuple(map(add, a, b))


def minus(a: Counts, b: Counts) -> Pile:
    return tuple(map(sub, a, b))


def missing(hand: Counts, cost: Counts) -> Pile:
    return tuple([short if short > 0 else 0 for short in map(sub, cost, hand)])


def holds(hand: Counts, cards: Counts) -> bool:
    return all(map(ge, hand, cards))


def with_roads(cost: Counts, roads: int) -> Pile:
    return (cost[WOOD] + roads, cost[BRICK] + roads, *cost[WOOL:])


@lru_cache(maxsize=8192)
def pay(hand: Pile, cost: Pile, rates: Pile, bank: Pile) -> tuple[Pile, TradeBank | None] | None:
    """What is left after paying, with the bank's help if need be, and the first trade that takes.
    None if even that is not enough."""
    left = list(map(sub, hand, cost))
    first = None
    while (short := min(left)) < 0:
        wanted = left.index(short)
        lots = [kind for kind in KINDS if left[kind] >= rates[kind]]
        if not lots or bank[wanted] < -short:
            return None
        given = min(lots, key=lambda kind: (rates[kind], -left[kind]))
        left[given] -= rates[given]
        left[wanted] += 1
        first = first or bank_trade(given, wanted, rates)
    return tuple(left), first


def bank_trade(given: int, wanted: int, rates: Counts) -> TradeBank:
    return TradeBank(cards_of(given, rates[given]), cards_of(wanted, 1))


class Income:
    """How soon a player's production and ports turn a hand into a given cost."""

    def __init__(self, pips: Counts, rates: Counts, seats: int) -> None:
        each_round = [count * seats / 36 for count in pips]
        by_trade = [cards / rate for cards, rate in zip(each_round, rates, strict=True)]
        # Only part of what the other resources bring in is free to be traded away.
        self._rounds_for_one = [
            1 / (own + SPARE_SHARE * (sum(by_trade) - traded) + TRICKLE)
            for own, traded in zip(each_round, by_trade, strict=True)
        ]
        self._lots = [_LOTS[rate] for rate in rates]

    def wait(self, hand: Counts, cost: Counts) -> float:
        """Roughly how many rounds until the cost can be paid."""
        rounds = spare = 0.0
        short = 0
        for kind in KINDS:
            over = hand[kind] - cost[kind]
            if over < 0:
                short -= over
                rounds -= over * self._rounds_for_one[kind]
            elif over:
                spare += self._lots[kind][over]
        return rounds * (1 - spare / short) if spare < short else 0.0


def best_discard(hand: Pile, count: int, worth: Callable[[Pile], float]) -> Discard:
    """Lets go of one card at a time, always the one that is least missed."""
    kept = hand
    for _ in range(count):
        kept = max((minus(kept, ONE[kind]) for kind in KINDS if kept[kind]), key=worth)
    return Discard(Cards(*minus(hand, kept)))


def plenty_choices(bank: Counts) -> list[Pile]:
    """Each pair of cards that the bank could give for a year of plenty."""
    pairs = (plus(a, b) for a, b in combinations_with_replacement(ONE, 2))
    return [pair for pair in pairs if min(minus(bank, pair)) >= 0]
