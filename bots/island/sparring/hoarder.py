"""A master that sits on its cards, and sells one only for as much as the buyer can stand."""

import random
from itertools import combinations_with_replacement

from msgspec.structs import replace

from bots.island import haggling
from bots.island.master.player import Master, Trading
from bots.island.master.search import Search
from bots.island.master.trading import Trader
from bots.island.master.weights import tuned
from bots.island.shopping import ONE, holds
from games.engines.island.actions import AnswerTrade, CounterTrade, IslandAction
from games.engines.island.components.resources import KINDS, Cards

MOST_EXTRA_CARDS = 2
BUYERS_GAIN = 0.3
"""What it leaves the buyer, so that they will still say yes."""


class Hoarder(Master):
    def trader(self, search: Search, rng: random.Random) -> Trading:
        return _Gouging(search, rng)


class _Gouging(Trader):
    def answer(self) -> IslandAction:
        position, buyer = self.position, self.position.view.turn
        offer = haggling.offer_to_answer(position)
        give = offer.get.counts
        if offer.any_card or not holds(position.hand, give):
            return AnswerTrade(offer.id, accept=False)
        others = [ONE[kind] for kind in KINDS if not give[kind]]
        asks = [
            tuple(map(sum, zip(*cards, strict=True)))
            for extra in range(1, MOST_EXTRA_CARDS + 1)
            for cards in combinations_with_replacement(others, min(sum(give), 2) + extra)
        ]
        held = [ask for ask in asks if self.rivals.chance_of_holding(buyer, ask) >= 0.5]
        for ask in sorted(held, key=lambda ask: -self.gain(give, ask)):
            bearable = self.rivals.built_gain(buyer, give, ask) > BUYERS_GAIN
            if bearable and self.merit(buyer, give, ask) > 0:
                if ask == offer.give.counts:
                    return AnswerTrade(offer.id, accept=True)
                return CounterTrade(offer.id, offer.get, Cards(*ask))
        overpaid = sum(offer.give.counts) > sum(give)
        return AnswerTrade(offer.id, overpaid and self.merit(buyer, give, offer.give.counts) > 0)


_W = tuned()
HOARDER = Hoarder(replace(_W, card=1.25 * _W.card, keep_monopoly=1.25 * _W.keep_monopoly))
