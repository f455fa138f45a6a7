"""How likely a rival is to agree to a trade that they have the cards for.

Rivals don't judge as the network does, so this reads them by the master's evaluation, in two ways.
An *easy* player takes what improves their hand, and pays too much to get under the hand limit.
A *wary* one also charges for what the other side could build.
"""

import math
import random
from functools import cached_property

from bots.island import haggling
from bots.island.master import trading
from bots.island.master.rivals import Rivals
from bots.island.master.stakes import Stakes
from bots.island.master.weights import tuned
from bots.island.position import Position
from bots.island.shopping import Pile
from games.engines.island.events import TradeAnswered, TradeOffered

WEIGHTS = tuned()
# Amounts are in the master's points.
EASY_MARGIN, EASY_ENVY = 0.03, 1.5
WARY_OF_COUNTERS = 0.1
DOUBT = 0.015
"""How far the reading of a rival's hand may be out. Of their whole turn, it is three times that."""
POINTS_IN_USE = 3.0
"""The points that the master would see, for each 1 in the logarithm of a gain in winning chance."""
LONG_SHOT = 0.03
TAKEN_BY_THE_EASY = 0.65
"""The share of the grandmaster's offers that a table of easy players accepts."""


class Willingness:
    """`give` is what the rival is given, and `get` is what they part with."""

    def __init__(self, position: Position, rng: random.Random) -> None:
        self._position = position
        self._stakes = Stakes(position, WEIGHTS, position.seat)
        self._rivals = Rivals(self._stakes, rng, deals=2)

    def of_offer(self, seat: int, give: Pile, get: Pile, use: float) -> float:
        """`use` is the logarithm of what the trade does for the grandmaster's chance."""
        if self._position.about_to_win(self._position.seat):
            return LONG_SHOT * (sum(give) > sum(get))
        theirs, w = self._rivals.search(seat).stakes, WEIGHTS
        kept, own = self._rivals.kept_gain(seat, give, get), self._own_gain(give, get)
        fear = self._fear(theirs, sum(give) - sum(get))
        easy = kept + fear - self._easy_price(theirs, own, give, get)

        insistence = 1 + w.insistence * (haggling.offers_made(self._position) + 1)
        price = w.rival_gain * self._envy(theirs) * insistence
        seen = max(trading.LEAST_RIVAL_GAIN, w.kept_cards * own, POINTS_IN_USE * use)
        wary = kept - (trading.MARGIN + price * seen) / w.kept_cards
        chance = self._ease * _yes(easy / DOUBT) + (1 - self._ease) * _yes(wary / DOUBT)
        return max(LONG_SHOT * (sum(give) >= sum(get)), chance)

    def of_counter(self, give: Pile, get: Pile) -> float:
        """To the seat whose turn it is."""
        seat = self._position.view.turn
        if self._position.about_to_win(self._position.seat):
            return 0.0
        price = self._easy_price(
            self._rivals.search(seat).stakes, self._own_gain(give, get), give, get
        )
        merit = self._rivals.built_gain(seat, give, get) - price
        return _yes((merit - WARY_OF_COUNTERS * (1 - self._ease)) / (3 * DOUBT))

    def _own_gain(self, give: Pile, get: Pile) -> float:
        hand, worth = self._position.hand, self._rivals.search(self._position.seat).root.hand_worth
        return worth(haggling.swapped(hand, give, get)) - worth(hand)

    def _easy_price(self, theirs: Stakes, own: float, give: Pile, get: Pile) -> float:
        seen = own + self._fear(self._stakes, sum(get) - sum(give))
        return EASY_MARGIN + EASY_ENVY * self._envy(theirs) * max(0, seen)

    def _envy(self, theirs: Stakes) -> float:
        return theirs.threats[self._position.seat] * theirs.rivalry

    def _fear(self, stakes: Stakes, more: int) -> float:
        """What an easy player adds to the worth of a change in a hand's size, for sevens."""
        held = self._position.view.players[stakes.seat].cards
        return stakes.overflow(held) - stakes.overflow(held + more)

    @cached_property
    def _ease(self) -> float:
        """How far the table is taken to be easy, by its answers to this seat so far."""
        taken: dict[int, bool] = {}
        for event in self._position.events:
            if type(event) is TradeOffered and event.seat == self._position.seat:
                taken[event.offer] = False
            elif type(event) is TradeAnswered and event.accept and event.offer in taken:
                taken[event.offer] = True
        return min(1, (1 + sum(taken.values())) / (1 + TAKEN_BY_THE_EASY * len(taken))) ** 2


def _yes(merit: float) -> float:
    return 0.5 + 0.5 * math.tanh(merit / 2)
