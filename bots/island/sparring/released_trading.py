"""How the master of release 0.1.0 trades, faults and all."""

import random
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations_with_replacement

from bots.island import haggling
from bots.island.haggling import swapped
from bots.island.master.appraisal import Appraisal
from bots.island.master.search import Search
from bots.island.master.stakes import Stakes, at_risk
from bots.island.master.tracking import Deal, sample_hands
from bots.island.shopping import ONE, Pile, minus, missing, plus
from games.engines.island.actions import AnswerTrade, CounterTrade, IslandAction, OfferTrade
from games.engines.island.components.resources import KINDS, Cards

DEALS = 4
OFFERS_SEARCHED = 4
MARGIN = 0.03
"""The least gain that is worth a trade."""
RIVAL_GAIN = 1.5
"""What a point for the strongest rival costs, shared among the rivals."""
DANGER = 5.0
"""The harm in any trade with a rival who is about to win. Only winning first outweighs it."""
WORTH_ASKING = 0.05
"""The least that an offer must be expected to gain, since each one holds up the table."""


class ReleasedStakes(Stakes):
    def cards(self, held: int) -> float:
        """Eight are worth less than three."""
        return at_risk(held, self.card, self.seven, self.weights.near_seven, self.hand_limit)


class ReleasedTrader:
    def __init__(self, search: Search, rng: random.Random) -> None:
        self._search, self._rng = search, rng
        self._position, self._weights = search.stakes.position, search.stakes.weights
        self._rivals: dict[int, Appraisal] = {}

    @cached_property
    def _deals(self) -> list[Deal]:
        return sample_hands(self._position, DEALS, self._rng, read_offers=False)

    def _gain(self, give: Pile, get: Pile) -> float:
        hand = self._position.hand
        after = self._search.worth(swapped(hand, give, get))
        return after - self._search.worth(hand) - MARGIN

    def _rival_gain(self, seat: int, hand: Pile, give: Pile, get: Pile) -> float:
        """To a rival with this hand, who is given `give` and parts with `get`."""
        if seat not in self._rivals:
            stakes = ReleasedStakes(self._position, self._weights, seat)
            self._rivals[seat] = Appraisal(stakes, self._position.state)
        worth = self._rivals[seat].hand_worth
        return worth(plus(missing(get, hand), give)) - worth(hand)

    def _harm(self, seat: int, gain: float) -> float:
        """Of letting a rival gain that much."""
        stakes = self._search.stakes
        weight = RIVAL_GAIN * stakes.threats[seat] * stakes.rivalry
        return weight * gain + DANGER * self._position.about_to_win(seat)

    def merit(self, partner: int, give: Pile, get: Pile) -> float:
        if (gain := self._gain(give, get)) <= 0:
            return gain
        theirs = [self._rival_gain(partner, deal[partner], give, get) for deal in self._deals]
        return gain - self._harm(partner, max(0, sum(theirs) / len(theirs)))

    def offer(self) -> OfferTrade | None:
        if not haggling.may_offer(self._position):
            return None
        tried = haggling.offered_this_turn(self._position)
        guesses = {
            terms: self._expected(guess, *terms)
            for terms, guess in self._terms()
            if guess > WORTH_ASKING and terms not in tried
        }
        likely = sorted(guesses, key=guesses.__getitem__)[-OFFERS_SEARCHED:]
        hopes = {
            terms: self._expected(self._gain(*terms), *terms)
            for terms in likely
            if guesses[terms] > WORTH_ASKING
        }
        best = max(hopes, key=hopes.__getitem__, default=None)
        if best is None or hopes[best] < WORTH_ASKING:
            return None
        return OfferTrade(Cards(*best[0]), Cards(*best[1]))

    def _terms(self) -> Iterator[tuple[tuple[Pile, Pile], float]]:
        """A card or two for a card or two that rivals may hold, each with a guess at its gain."""
        hand, worth, card = self._position.hand, self._search.worth, self._search.stakes.card
        about = [ONE[kind] for kind in KINDS if self._position.held_by_rivals[kind]]
        wanted = sorted(about, key=lambda one: -worth(plus(hand, one)))[:2]
        for get in wanted + _pairs(wanted):
            if all(any(missing(held, get)) for deal in self._deals for held in deal.values()):
                continue
            richer = plus(hand, get)
            gain = worth(richer) - worth(hand)
            if gain < card + WORTH_ASKING:
                continue
            losses = {
                ONE[kind]: worth(richer) - worth(minus(richer, ONE[kind]))
                for kind in KINDS
                if hand[kind] and not get[kind]
            }
            for give, loss in losses.items():
                yield (give, get), gain - loss
            for a, b in combinations_with_replacement(losses, 2) if sum(get) == 1 else ():
                if not any(missing(hand, plus(a, b))):
                    yield (plus(a, b), get), gain - losses[a] - losses[b]

    def _expected(self, gain: float, give: Pile, get: Pile) -> float:
        """An offer's gain over the sampled deals, if rivals accept whatever helps them."""
        total = 0.0
        for deal in self._deals:
            merits = [0.0]
            for seat, hand in deal.items():
                if not any(missing(hand, get)):
                    theirs = self._rival_gain(seat, hand, give, get)
                    willing = min(1, max(0.1, 0.4 + 5 * theirs))
                    merits.append(willing * (gain - self._harm(seat, max(0, theirs))))
            total += max(merits)
        return total / len(self._deals)

    def answer(self) -> IslandAction:
        position, partner = self._position, self._position.view.turn
        offer = haggling.offer_to_answer(position)
        give, get = offer.get.counts, offer.give.counts
        if position.about_to_win(partner) or any(missing(position.hand, give)):
            return AnswerTrade(offer.id, accept=False)
        if offer.any_card:
            gives = haggling.cards_to_name(position, offer)
            return self._counter(offer.id, [(card, get) for card in gives])
        if self.merit(partner, give, get) > 0:
            return AnswerTrade(offer.id, accept=True)

        others = [ONE[kind] for kind in KINDS if not give[kind]]
        asks = [ask for card in others for ask in (card, plus(get, card))]
        return self._counter(offer.id, [(give, ask) for ask in asks])

    def _counter(self, offer: int, choices: list[tuple[Pile, Pile]]) -> IslandAction:
        """Of the terms that suit it, those that the partner is likeliest to take; or a refusal."""
        partner = self._position.view.turn
        good = [terms for terms in choices if self.merit(partner, *terms) > 0]
        likely = [terms for terms in good if not any(missing(self._deals[0][partner], terms[1]))]
        if not likely:
            return AnswerTrade(offer, accept=False)
        hand = self._deals[0][partner]
        give, get = max(likely, key=lambda terms: self._rival_gain(partner, hand, *terms))
        return CounterTrade(offer, Cards(*give), Cards(*get))


def _pairs(cards: list[Pile]) -> list[Pile]:
    return [plus(a, b) for a, b in combinations_with_replacement(cards, 2)]
