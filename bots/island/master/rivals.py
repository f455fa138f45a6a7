"""What rivals could do with the cards that they are likely to hold."""

import random
from collections import Counter
from functools import cached_property

from bots.island.master.search import WON, Search
from bots.island.master.stakes import Stakes
from bots.island.master.tracking import Deal, sample_hands
from bots.island.shopping import Pile, holds, minus, missing, plus
from games.engines.island.components.board import pips
from games.engines.island.components.resources import KIND_OF
from games.engines.island.rules.awards import SMALLEST_LARGEST_ARMY
from games.engines.island.state import AWARD_POINTS, NONE_OF_EACH

DEALS = 4
WITHIN_REACH = 4
"""The most points that a rival is feared to make in one turn, such as an award and two builds."""
ROLLS = range(2, 13)


class Rivals:
    """In a trade, `give` is what the rival is given and `get` is what they part with."""

    def __init__(self, stakes: Stakes, rng: random.Random, deals: int = DEALS) -> None:
        self._position, self._weights = stakes.position, stakes.weights
        self._rng, self._count = rng, deals
        self._searches: dict[int, Search] = {}

    @cached_property
    def deals(self) -> list[Deal]:
        return sample_hands(self._position, self._count, self._rng)

    def search(self, seat: int) -> Search:
        if seat not in self._searches:
            stakes = Stakes(self._position, self._weights, seat, self._feared_points(seat))
            self._searches[seat] = Search(stakes)
        return self._searches[seat]

    def chance_of_holding(self, seat: int, cards: Pile) -> float:
        return sum(holds(deal[seat], cards) for deal in self.deals) / len(self.deals)

    def kept_gain(self, seat: int, give: Pile, get: Pile) -> float:
        """If they build nothing yet. It is quick, and near to how they see it out of their turn."""
        worth = self.search(seat).root.hand_worth
        return sum(
            share * (worth(after) - worth(before))
            for before, after, share in self._trades(seat, give, get)
        )

    def built_gain(self, seat: int, give: Pile, get: Pile) -> float:
        """If they can build at once."""
        search = self.search(seat)
        return sum(
            share * (search.best(search.root, after).worth - search.best(search.root, before).worth)
            for before, after, share in self._trades(seat, give, get)
        )

    def win_chance(self, seat: int) -> float:
        """That they win in the turn that they are taking, or else in their next."""
        hands = Counter(deal[seat] for deal in self.deals)
        return sum(n * self._wins(seat, hand) for hand, n in hands.items()) / len(self.deals)

    def added_win_chance(self, seat: int, give: Pile, get: Pile) -> float:
        return sum(
            share * max(0, self._wins(seat, after) - self._wins(seat, before))
            for before, after, share in self._trades(seat, give, get)
        )

    def _trades(self, seat: int, give: Pile, get: Pile) -> list[tuple[Pile, Pile, float]]:
        """The hands that could make the trade, before and after it, each with its chance."""
        hands = [deal[seat] for deal in self.deals]
        able = [hand for hand in hands if holds(hand, get)]
        able = able or [plus(hand, missing(hand, get)) for hand in hands]
        return [
            (hand, plus(minus(hand, get), give), count / len(able))
            for hand, count in Counter(able).items()
        ]

    def _feared_points(self, seat: int) -> int:
        """From their unplayed cards: half may be points, or one the knight that takes the army."""
        view = self._position.view
        cards, knights = view.players[seat].dev_cards, view.players[seat].knights
        most = max(SMALLEST_LARGEST_ARMY - 1, *(player.knights for player in view.players))
        if cards and knights == most and view.largest_army != seat:
            return AWARD_POINTS + (cards - 1) // 2
        return (cards + 1) // 2

    def _wins(self, seat: int, hand: Pile) -> float:
        view = self._position.view
        points = view.players[seat].points + self._feared_points(seat)
        if points + WITHIN_REACH < self._position.board.target:
            return 0.0
        search = self.search(seat)
        rolls = {NONE_OF_EACH: 1.0} if view.turn == seat and view.rolled else self._payouts(seat)
        return sum(
            chance
            for cards, chance in rolls.items()
            if search.best(search.root, plus(hand, cards)).worth >= WON
        )

    def _payouts(self, seat: int) -> dict[Pile, float]:
        """What their own roll could bring them, each with its chance."""
        position = self._position
        paid = {total: list(NONE_OF_EACH) for total in ROLLS}
        for h, tile in enumerate(position.board.hexes):
            if tile.resource and tile.number and h != position.view.robber:
                share = position.land.share_of(position.state.players[seat], h)
                paid[tile.number][KIND_OF[tile.resource]] += share
        chances: dict[Pile, float] = {}
        for total, cards in paid.items():
            chances[tuple(cards)] = chances.get(tuple(cards), 0) + pips(total) / 36
        return chances
