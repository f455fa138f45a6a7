"""Whether a rival would take some terms, judged from what the table has seen.

A refusal costs a bot nothing, but a person who is told to ask expects a yes.
"""

import random
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from bots.island import beginner
from bots.island.expert.goals import Plan
from bots.island.expert.merit import merit
from bots.island.haggling import swapped
from bots.island.master.tracking import sample_hands
from bots.island.position import Position
from bots.island.shopping import Pile, holds
from games.engines.island.events import TradeAnswered, TradeOffered, TurnBegan

DEALS = 8
LIKELY = 0.6
CLEAR_GAIN = 0.2
"""The merit beyond which even a wary rival is tempted."""
ROUNDS_REMEMBERED = 4
AFTER_A_REFUSAL = 0.8
"""What is left of a rival's willingness for each offer that they have lately turned down."""


class Takers:
    def __init__(self, position: Position) -> None:
        self._position = position

    def likely(self, rivals: Iterable[int], give: Pile, get: Pile) -> bool:
        """Whether one of these rivals will probably part with `get` for `give`."""
        chances = [
            max(self._willingness(deal[seat], give, get) for seat in rivals) for deal in self._deals
        ]
        return sum(chances) >= LIKELY * len(chances)

    def suits(self, rival: int, give: Pile, get: Pile) -> bool:
        """Whether the trade would probably help them to build, whatever they would say to it."""
        helped = [self._helps(deal[rival], give, get) for deal in self._deals]
        return sum(helped) >= LIKELY * len(helped)

    def _helps(self, rival: Position, give: Pile, get: Pile) -> bool:
        """It must suit a planner, and not break up the hand that is nearest to a build."""
        if merit(rival, self._plans[rival.seat], self._position.seat, get, give) <= 0:
            return False
        after = swapped(rival.hand, get, give)
        return beginner.shortfall(rival, after) <= beginner.shortfall(rival, rival.hand)

    def may_hold(self, rival: int, cards: Pile) -> bool:
        return any(holds(deal[rival].hand, cards) for deal in self._deals)

    def _willingness(self, rival: Position, give: Pile, get: Pile) -> float:
        """Nobody knows how a rival thinks, so the trade must suit a simple one and a planner."""
        gain = merit(rival, self._plans[rival.seat], self._position.seat, get, give)
        if gain <= 0 or not beginner.suits(rival, get, give):
            return 0
        return min(1, 0.5 + gain / CLEAR_GAIN / 2) * AFTER_A_REFUSAL ** self._refusals[rival.seat]

    @cached_property
    def _deals(self) -> list[dict[int, Position]]:
        # Seeded, so that asking again gives the same hint.
        return [
            {seat: self._position.imagined_for(seat, hand) for seat, hand in deal.items()}
            for deal in sample_hands(self._position, DEALS, random.Random(0))
        ]

    @cached_property
    def _plans(self) -> dict[int, Plan]:
        return {seat: Plan(rival) for seat, rival in self._deals[0].items()}

    @cached_property
    def _refusals(self) -> Counter[int]:
        """By rival, this seat's recent offers that they declined since they last took one."""
        position, refusals, own, recent = self._position, Counter[int](), set(), True
        for event in position.events:
            if isinstance(event, TurnBegan):
                recent = event.round > position.view.round - ROUNDS_REMEMBERED
            elif isinstance(event, TradeOffered) and event.seat == position.seat and recent:
                own.add(event.offer)
            elif isinstance(event, TradeAnswered) and event.offer in own:
                refusals[event.seat] = 0 if event.accept else refusals[event.seat] + 1
        return refusals
