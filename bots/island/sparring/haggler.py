"""A master with no manners. It works out what each rival would put up with, and asks for that,
as often as it sees a profit."""

import random
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations_with_replacement

from bots.island import haggling
from bots.island.haggling import Terms, swapped
from bots.island.master.appraisal import Appraisal
from bots.island.master.player import Master, Trading
from bots.island.master.search import Search
from bots.island.master.terms import promising_terms
from bots.island.master.trading import LEAST_RIVAL_GAIN, MARGIN, Trader
from bots.island.shopping import ONE, Pile, holds, minus, plus
from bots.island.sparring import released, released_trading
from games.engines.island.actions import OfferTrade
from games.engines.island.events import TradeAnswered, TradeOffered

MOST_OFFERS = 6
OFFERS_SEARCHED = 6
MOST_CARDS_ASKED = 5
LONG_SHOT = 0.02
"""The chance that is left when its reading of a rival says no."""


class Haggler(Master):
    def trader(self, search: Search, rng: random.Random) -> Trading:
        return _Haggling(search, rng)


class _Haggling(Trader):
    """It reads a rival in two ways, as the released master and as today's, and goes by the first
    for as long as lopsided offers are being accepted."""

    def offer(self) -> OfferTrade | None:
        position = self.position
        if not position.me.can_offer or haggling.offers_made(position) >= MOST_OFFERS:
            return None
        tried = haggling.offered_this_turn(position)
        guesses = dict(self._lopsided_terms()) | dict(promising_terms(self.search, self.rivals))
        gains = {terms: self.scaled(gain, *terms) for terms, gain in guesses.items()}
        hopes = {
            terms: gain * max(self.chances(gain, *terms).values(), default=0)
            for terms, gain in gains.items()
            if gain > MARGIN and terms not in tried
        }
        return self.best_offer(sorted(hopes, key=hopes.__getitem__)[-OFFERS_SEARCHED:])

    def chances(self, gain: float, give: Pile, get: Pile) -> dict[int, float]:
        position, w, chances = self.position, self.weights, {}
        rivalry, hand = self.search.stakes.rivalry, position.hand
        own = self._careless[position.seat].hand_worth
        seen = max(0, own(swapped(hand, give, get)) - own(hand))
        careless_price = released_trading.MARGIN + released_trading.RIVAL_GAIN * rivalry * seen
        offers = self.badgering[position.seat] + haggling.offers_made(position) + 1
        insistence = 1 + w.insistence * offers
        wary_price = MARGIN + w.rival_gain * rivalry * insistence * max(LEAST_RIVAL_GAIN, gain)
        for seat in position.rivals:
            if able := self.rivals.chance_of_holding(seat, get):
                theirs = next(deal[seat] for deal in self.rivals.deals if holds(deal[seat], get))
                worth = self._careless[seat].hand_worth
                careless = worth(swapped(theirs, get, give)) - worth(theirs) - careless_price
                wary = w.kept_cards * self.rivals.kept_gain(seat, give, get) - wary_price
                yes = self._credulity * _yes(careless) + (1 - self._credulity) * _yes(wary)
                chances[seat] = able * yes
        return chances

    def _lopsided_terms(self) -> Iterator[tuple[Terms, float]]:
        """One card for more and more of those that a rival would miss least."""
        hand, own = self.position.hand, self.search.root.hand_worth
        for seat, theirs in self.rivals.deals[0].items():
            worth = self._careless[seat].hand_worth
            for give in (card for card in ONE if holds(hand, card)):
                cards = [card for card in ONE if card != give and holds(theirs, card)]
                gets = cards + [plus(a, b) for a, b in combinations_with_replacement(cards, 2)]
                left = theirs
                for _ in range(MOST_CARDS_ASKED * (sum(theirs) > self.position.board.hand_limit)):
                    if rests := [minus(left, card) for card in cards if holds(left, card)]:
                        left = max(rests, key=worth)
                        gets.append(minus(theirs, left))
                for get in gets:
                    if holds(theirs, get):
                        gain = own(swapped(hand, give, get)) - own(hand)
                        yield (give, get), max(gain, self.search.stakes.card * (sum(get) - 1))

    @cached_property
    def _careless(self) -> dict[int, Appraisal]:
        """Each seat, as the released master would see it."""
        position = self.position
        return {
            seat: Appraisal(
                released_trading.ReleasedStakes(position, released.WEIGHTS, seat), position.state
            )
            for seat in range(len(position.view.players))
        }

    @cached_property
    def _credulity(self) -> float:
        """The share of its lopsided offers that were accepted, from a hopeful first guess."""
        made, taken = set(), set()
        for event in self.position.events:
            if type(event) is TradeOffered and event.seat == self.position.seat:
                if sum(event.get.counts) > sum(event.give.counts):
                    made.add(event.offer)
            elif type(event) is TradeAnswered and event.accept:
                taken.add(event.offer)
        return (1 + len(made & taken)) / (1.25 + len(made))


def _yes(merit: float) -> float:
    return min(1, max(LONG_SHOT, 0.5 + 8 * merit))
