"""The master trades when it gains more than the trade gives away."""

import random
from collections.abc import Iterable
from itertools import product

from bots.island import haggling
from bots.island.company import Company
from bots.island.haggling import Terms, swapped
from bots.island.master.rivals import Rivals
from bots.island.master.search import Search
from bots.island.master.terms import promising_terms
from bots.island.shopping import ONE, Pile, holds, minus, plus
from games.engines.island.actions import AnswerTrade, CounterTrade, IslandAction, OfferTrade
from games.engines.island.components.resources import KINDS, Cards

OFFERS_SEARCHED = 3
MARGIN = 0.05
"""The least gain that is worth a trade."""
SMALLEST_BUILD = 0.5
"""A smaller gain than this comes from a better hand, and not from building anything."""
LEAST_RIVAL_GAIN = 0.2
"""Whoever wants a trade gains by it, even where the master can't see how."""
DANGER = 10.0
"""The harm in handing a rival the game. Only winning first outweighs it."""
WORTH_ASKING = 0.04
"""The least that an offer must be expected to gain, since each one holds up the table."""


class Trader:
    def __init__(self, search: Search, rng: random.Random) -> None:
        self.search, self.rivals = search, Rivals(search.stakes, rng)
        self.position, self.weights = search.stakes.position, search.stakes.weights
        self._company = Company(self.position)
        self.badgering = haggling.badgering(self.position)

    def gain(self, give: Pile, get: Pile) -> float:
        hand, worth = self.position.hand, self.search.worth
        return self.scaled(worth(swapped(hand, give, get)) - worth(hand), give, get)

    def scaled(self, gain: float, give: Pile, get: Pile) -> float:
        """A gain in the evaluation, which makes much of a build and little of cards in a hand."""
        w = self.weights
        if self.position.view.turn != self.position.seat:
            return w.kept_cards * gain - MARGIN
        extra_cards = max(0, sum(give) - sum(get))
        gain = max(gain, min(w.kept_cards * gain, SMALLEST_BUILD))
        return gain - w.dear_card * self.search.stakes.card * extra_cards - MARGIN

    def price(self, seat: int) -> float:
        """Of each point that this rival gains. It rises with each offer of their turn, so
        neither probing for its limit nor taking a big trade in slices pays, and it stays up for a
        while after a turn of many offers."""
        stakes, w = self.search.stakes, self.weights
        offers = self.badgering[seat]
        if seat == self.position.view.turn:
            offers += haggling.offers_made(self.position)
        return w.rival_gain * stakes.threats[seat] * stakes.rivalry * (1 + w.insistence * offers)

    def _harm(self, seat: int, give: Pile, get: Pile) -> float:
        rivals = self.rivals
        if self.position.about_to_win(seat):
            return DANGER
        kept = self.weights.kept_cards * rivals.kept_gain(seat, give, get)
        gain = max(LEAST_RIVAL_GAIN, kept, rivals.built_gain(seat, give, get))
        harm = self.price(seat) * gain + DANGER * rivals.added_win_chance(seat, give, get)
        # A hand too rich to search to the end is no hand to add to.
        return DANGER if rivals.search(seat).spent else min(DANGER, harm)

    def merit(self, partner: int, give: Pile, get: Pile) -> float:
        """The trade is worth making if this is above zero."""
        gain = self.gain(give, get)
        if gain <= 0:
            return gain
        merit = gain - self._harm(partner, give, get)
        # It stands by its own terms, though a new guess at the partner's hand is a little worse.
        return merit + MARGIN * self._proposed(give, get)

    def _proposed(self, give: Pile, get: Pile) -> bool:
        view = self.position.view
        terms = [(offer.give.counts, offer.get.counts) for offer in view.offers]
        return view.turn == self.position.seat and (give, get) in terms

    def offer(self) -> OfferTrade | None:
        if not haggling.may_offer(self.position):
            return None
        tried = haggling.offered_this_turn(self.position)
        guesses = {
            (give, get): self._guess(self.scaled(gain, give, get), give, get)
            for (give, get), gain in promising_terms(self.search, self.rivals)
            # Whoever has heard some terms won't be moved by the same, or by worse.
            if not any(holds(gave, give) and holds(get, got) for gave, got in tried)
        }
        likely = sorted(guesses, key=guesses.__getitem__)[-OFFERS_SEARCHED:]
        return self.best_offer(terms for terms in likely if guesses[terms] > WORTH_ASKING)

    def best_offer(self, choices: Iterable[Terms]) -> OfferTrade | None:
        """It asks only those with whom it would close the deal."""
        best, most = None, WORTH_ASKING
        for give, get in choices:
            chances = self.chances(self.gain(give, get), give, get)
            merits = {seat: self.merit(seat, give, get) for seat in chances}
            partners = [seat for seat in chances if merits[seat] > 0]
            hope = _expected([(merits[seat], chances[seat]) for seat in partners])
            if hope > most and (offer := self._company.offer(give, get, partners)):
                best, most = offer, hope
        return best

    def chances(self, gain: float, give: Pile, get: Pile) -> dict[int, float]:
        """For each rival who may be asked and could say yes, the chance that they will. The more
        that it would gain itself, the more they are taken to want."""
        chances, wanted = {}, 0.03 + 0.4 * self.search.stakes.rivalry * gain
        for seat in self.position.rivals:
            able = self.rivals.chance_of_holding(seat, get)
            if able and self._company.may_ask(seat, give, get):
                surplus = self.rivals.kept_gain(seat, give, get) - wanted
                chances[seat] = able * min(0.9, max(0.05, 0.5 + 5 * surplus))
        return chances

    def _guess(self, gain: float, give: Pile, get: Pile) -> float:
        """An offer's worth, with no search of what its takers could build."""
        if gain < WORTH_ASKING:
            return 0.0
        scale, kept = self.weights.kept_cards, self.rivals.kept_gain
        return _expected(
            (gain - self.price(seat) * max(LEAST_RIVAL_GAIN, scale * kept(seat, give, get)), chance)
            for seat, chance in self.chances(gain, give, get).items()
        )

    def answer(self) -> IslandAction:
        position, partner = self.position, self.position.view.turn
        offer = haggling.offer_to_answer(position)
        give, get = offer.get.counts, offer.give.counts
        if position.about_to_win(partner) or not holds(position.hand, give):
            return AnswerTrade(offer.id, accept=False)
        if offer.any_card:
            gives = haggling.cards_to_name(position, offer)
            return self._counter(offer.id, [(card, get) for card in gives])
        if self.merit(partner, give, get) > 0:
            return AnswerTrade(offer.id, accept=True)

        others = [ONE[kind] for kind in KINDS if not give[kind]]
        asks = [ask for card in others for ask in (card, plus(get, card))]
        gives = [give] + [minus(give, card) for card in ONE if holds(give, card) and card != give]
        return self._counter(offer.id, product(gives, asks))

    def _counter(self, offer: int, choices: Iterable[Terms]) -> IslandAction:
        """The terms that do most for both sides, if any suit both; or else a refusal."""
        partner, rivals, appeal = self.position.view.turn, self.rivals, {}
        for give, get in choices:
            able = rivals.chance_of_holding(partner, get)
            if able and (merit := self.merit(partner, give, get)) > 0:
                appeal[give, get] = able * merit * rivals.built_gain(partner, give, get)
        if max(appeal.values(), default=0) <= 0:
            return AnswerTrade(offer, accept=False)
        give, get = max(appeal, key=appeal.__getitem__)
        return CounterTrade(offer, Cards(*give), Cards(*get))


def _expected(answers: Iterable[tuple[float, float]]) -> float:
    """Of the best yes, given the merit and the chance of each."""
    total = 0.0
    for merit, chance in sorted(answers):
        total += chance * (max(0, merit) - total)
    return total
