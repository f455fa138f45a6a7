"""What a spread of production is good for."""

from functools import lru_cache

from bots.island.land import Land
from bots.island.master.weights import Weights
from bots.island.shopping import Income, Pile, plus, with_roads
from games.engines.island.components.board import BANK_RATE, CITIES
from games.engines.island.components.resources import (
    CITY_COST,
    DEV_CARD_COST,
    KINDS,
    SETTLEMENT_COST,
)
from games.engines.masks import Mask

_CITY, _CARD = CITY_COST.counts, DEV_CARD_COST.counts
_SETTLEMENT = with_roads(SETTLEMENT_COST.counts, 1)


def flow(pips: Pile, rates: Pile, cost: Pile) -> float:
    """How many cards in 36 rolls end up in one kind of build, when all the rest are traded for it.

    >>> flow((0, 0, 0, 4, 6), (4, 4, 4, 4, 4), (0, 0, 0, 2, 3))
    10.0
    >>> flow((20, 0, 0, 0, 0), (4, 4, 4, 4, 4), (0, 0, 0, 2, 3))
    5.0
    """
    # Start from too many builds, and lower the number until the same resources stay in surplus.
    builds = float(sum(pips) + 1)
    while True:
        supply = demand = 0.0
        for kind in KINDS:
            rate = rates[kind] if pips[kind] > builds * cost[kind] else 1
            supply += pips[kind] / rate
            demand += cost[kind] / rate
        if supply / demand >= builds - 1e-9:
            return builds * sum(cost)
        builds = supply / demand


@lru_cache(maxsize=16384)
def _flows(pips: Pile, rates: Pile) -> tuple[float, ...]:
    variety = sum(count / (count + 2) for count in pips)
    ports = sum(count * (1 / rate - 1 / BANK_RATE) for count, rate in zip(pips, rates, strict=True))
    return (variety, ports, *(flow(pips, rates, cost) for cost in (_CITY, _SETTLEMENT, _CARD)))


class Economy:
    """Of one set of buildings, with a share `to_go` of an ordinary game still to play."""

    def __init__(
        self,
        w: Weights,
        to_go: float,
        land: Land,
        seats: int,
        settlements: Mask,
        cities: Mask,
        rates: Pile,
    ) -> None:
        self._weights, self._to_go, self._land, self._rates = w, to_go, land, rates
        self._pips = land.production(settlements, cities)
        self._gains: dict[int, float] = {}
        self.income = Income(self._pips, rates, seats)
        self._production = self._worth_of(self._pips, rates)
        upgradable = sum(land.production(settlements)) if cities.bit_count() < CITIES else 0
        self.worth = self._production + w.upgradable * w.pip * to_go * upgradable
        """In points."""

    def gain_from(self, vertex: int) -> float:
        """Of a settlement on this corner, or of a city in place of one, with its point."""
        if vertex not in self._gains:
            pips = plus(self._pips, self._land.yields[vertex])
            rates = self._land.rates_with(self._rates, vertex)
            self._gains[vertex] = 1 + self._worth_of(pips, rates) - self._production
        return self._gains[vertex]

    def _worth_of(self, pips: Pile, rates: Pile) -> float:
        w, to_go = self._weights, self._to_go
        wood, brick, wool, grain, ore = pips
        variety, ports, cities, settlements, cards = _flows(pips, rates)
        raw = w.wood * wood + w.brick * brick + w.wool * wool + w.grain * grain + w.ore * ore
        early = w.timber_early * (wood + brick) * (min(to_go, 1) - 0.5)
        flows = w.city_flow * cities + w.settlement_flow * settlements + w.card_flow * cards
        return (w.pip * to_go + w.pip_late) * (
            raw + early + flows + w.variety * variety + w.ports * ports
        )


economy_of = lru_cache(maxsize=512)(Economy)
