"""The grandmaster values a trade by what it does to its own chance of winning, once the seat whose
turn it is has spent the new hand. So the partner's gain is counted, and counts most in a leader."""

import random
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.island import haggling
from bots.island.company import Company
from bots.island.grandmaster.judging import Judge
from bots.island.grandmaster.kernels.deals import MOVER, PARTNER, RELIEF, USE, price
from bots.island.grandmaster.kernels.records import SEATS
from bots.island.grandmaster.swaps import swaps
from bots.island.grandmaster.willingness import Willingness
from bots.island.position import Position
from bots.island.shopping import Pile
from games.engines.island.actions import AnswerTrade, CounterTrade, IslandAction, OfferTrade
from games.engines.island.components.resources import Cards

Table = NDArray[np.float64]

SIZES = ((1, 1), (2, 1), (1, 2), (2, 2), (3, 1))
"""Cards given, and cards got."""
GREEDY_SIZES = ((1, 3), (1, 4), (1, 5))
"""For when a rival holds more than is safe."""
COUNTER_SIZES = (*SIZES, (3, 2))
# Gains are in the logarithm of the odds of winning, where a card is worth about 0.07.
MARGIN = 0.01
WARINESS = 0.03
"""Whoever names the terms may know something, or have found one of the network's errors."""
WORTH_ASKING = 0.006
"""The least that an offer must be expected to gain, since each one holds up the table."""
WORTH_COUNTERING = 0.15
"""The least chance that a counter must have of being taken."""
FALLBACK = 0.7
"""The share of the best offer's worth that is still to be had after a refusal."""
OFFERS_ADDRESSED = 12


class Prices(NamedTuple):
    """Each has a row for each swap and a column for each partner."""

    able: Table
    """The chance that both sides have the cards. The rest suppose that they do."""
    mover: Table
    partner: Table
    use: Table


class Trader:
    def __init__(self, position: Position, judge: Judge, rng: random.Random) -> None:
        self._position, self._judge, self._rng = position, judge, rng

    def offer(self) -> OfferTrade | None:
        position = self._position
        fullest = max(position.view.players[seat].cards for seat in position.rivals)
        rows = swaps(*SIZES, *GREEDY_SIZES * (fullest > position.board.hand_limit))
        rows = rows[(rows + position.hand >= 0).all(1) & (rows <= position.held_by_rivals).all(1)]
        for gave, got in haggling.offered_this_turn(position):
            # Whoever has heard some terms won't be moved by the same, or by worse.
            rows = rows[(rows < np.subtract(got, gave)).any(1)]
        prices = self._prices(rows)
        gains = prices.mover - MARGIN
        chances = prices.able * (gains > 0)
        for person in position.people:
            # These would never be put to a person, and must not crowd out those that would.
            chances[rows.sum(1) > 0, person] = 0
        for row, seat in np.argwhere(chances).tolist():
            give, get = _terms(rows[row])
            chances[row, seat] *= self._willing.of_offer(seat, give, get, prices.use[row, seat])
        hopes = _best_yes(gains, chances)
        if hopes.max(initial=0) <= WORTH_ASKING:
            return None
        if not haggling.offers_made(position) and len(position.view.players) < haggling.CROWD:
            # With another offer to fall back on, the first can be bolder.
            bolder = _best_yes(gains - FALLBACK * hopes.max(), chances)
            hopes = np.where(hopes > WORTH_ASKING, bolder + FALLBACK * hopes.max(), 0)
        return self._best_addressed(rows, hopes, chances)

    def _best_addressed(
        self, rows: NDArray[np.int8], hopes: Table, chances: Table
    ) -> OfferTrade | None:
        """An offer is worth less for each partner who may not be asked."""
        position, company = self._position, Company(self._position)
        best, most = None, WORTH_ASKING
        for row in np.argsort(-hopes, kind="stable")[:OFFERS_ADDRESSED]:
            if hopes[row] <= most:
                break
            give, get = _terms(rows[row])
            partners = [seat for seat in position.rivals if chances[row, seat] > 0]
            if offer := company.offer(give, get, partners):
                asked = list(offer.to or partners)
                hope = hopes[row] * chances[row, asked].sum() / chances[row].sum()
                best, most = (offer, hope) if hope > most else (best, most)
        return best

    def merit(self, partner: int, give: Pile, get: Pile) -> float:
        """Of closing its own offer on these terms."""
        self._suppose(partner, get)
        gain = self._prices(_rows([(give, get)])).mover[0, partner]
        own_terms = (give, get) in haggling.offered_this_turn(self._position)
        return float(gain - (0 if own_terms else WARINESS))

    def answer(self) -> IslandAction:
        position, seat = self._position, self._position.seat
        offer = haggling.offer_to_answer(position)
        wanted, offered = offer.get.counts, offer.give.counts
        self._suppose(position.view.turn, offered)
        if offer.any_card:
            cards = haggling.cards_to_name(position, offer)
            return self._counter(offer.id, _rows([(offered, card) for card in cards]))
        gain = self._prices(_rows([(offered, wanted)])).partner[0, seat] - WARINESS
        if gain > 0:
            return AnswerTrade(offer.id, accept=True)
        # A counter gives what was asked for, at another price.
        rows = swaps(*COUNTER_SIZES)
        return self._counter(offer.id, rows[(rows.clip(min=0) == wanted).all(1)])

    def _counter(self, offer: int, rows: NDArray[np.int8]) -> IslandAction:
        """Terms that suit it and may well be taken, if there are any; or else a refusal."""
        prices, seat = self._prices(rows), self._position.seat
        hopes = prices.able[:, seat] * (prices.partner[:, seat] - WARINESS)
        for row in np.flatnonzero(hopes > 0):
            get, give = _terms(rows[row])
            chance = self._willing.of_counter(give, get)
            hopes[row] *= chance * (chance > WORTH_COUNTERING)
        if hopes.max(initial=0) <= 0:
            return AnswerTrade(offer, accept=False)
        get, give = _terms(rows[hopes.argmax()])
        return CounterTrade(offer, Cards(*give), Cards(*get))

    @cached_property
    def _willing(self) -> Willingness:
        return Willingness(self._position, self._rng)

    def _suppose(self, rival: int, cards: Pile) -> None:
        """That a rival holds cards which they have put on the table, in place of others."""
        for game in self._judge.games:
            hand = game["hand"][rival]
            while (hand < cards).any() and (hand > cards).any():
                spare, lacking = (hand - cards).argmax(), (hand - cards).argmin()
                hand[spare] -= 1
                hand[lacking] += 1

    def _prices(self, rows: NDArray[np.int8]) -> Prices:
        """One trade gets the full search. Many share a narrower one, on one guess."""
        mind, games, mover = self._judge.mind, self._judge.games, self._position.view.turn
        if len(rows) > 1:
            games, mind["breadth"] = games[:1], 1
        after, before = (
            np.zeros((len(games), len(rows), SEATS, 4)),
            np.empty((len(games), 1, SEATS)),
        )
        for number, game in enumerate(games):
            price(mind, game, rows, after[number])
            before[number] = mind["chances"]
        able = after[..., RELIEF] > 0
        count = able.sum(0).clip(min=1)

        def mean(values: Table) -> Table:
            means: Table = (values * able).sum(0) / count
            return means.clip(min=1e-9)

        def gain(now: Table, then: Table) -> Table:
            return _log_odds(mean(then)) - _log_odds(mean(now))

        return Prices(
            able.mean(0),
            gain(before[..., [mover]], after[..., MOVER]),
            gain(before, after[..., PARTNER]),
            np.log(mean(after[..., USE])),
        )


def _log_odds(chances: Table) -> Table:
    return np.log(chances / (1.001 - chances))


def _rows(terms: list[haggling.Terms]) -> NDArray[np.int8]:
    return np.array([np.subtract(get, give) for give, get in terms], np.int8).reshape(-1, 5)


def _terms(swap: NDArray[np.int8]) -> haggling.Terms:
    """From the side of the seat whose turn it is."""
    return tuple((-swap).clip(min=0).tolist()), tuple(swap.clip(min=0).tolist())


def _best_yes(gains: Table, chances: Table) -> Table:
    """For each row, the expected gain from the best of the partners who agree."""
    hopes, rows = np.zeros(len(gains)), np.arange(len(gains))
    for partners in gains.argsort(kind="stable").T:
        hopes += chances[rows, partners] * (gains[rows, partners].clip(min=0) - hopes)
    return hopes
