"""Whom a bot puts an offer to. Another bot may always be asked, but a person has to stop and
answer, so they are asked only what is likely to suit them, and less often after refusals."""

from collections.abc import Sequence
from functools import cached_property

from bots.island.expert.takers import Takers
from bots.island.position import Position
from bots.island.shopping import Pile
from games.engines.island.actions import OfferTrade
from games.engines.island.components.resources import Cards
from games.engines.island.events import TradeAnswered, TradeCountered, TradeOffered, TurnBegan

LONGEST_REST = 8
"""In rounds. A person's rest doubles with each offer in a row that they don't take up."""


class Company:
    def __init__(self, position: Position) -> None:
        self._position, self._takers = position, Takers(position)

    def may_ask(self, seat: int, give: Pile, get: Pile) -> bool:
        if seat in self._position.away:
            return False
        if seat not in self._position.people:
            return True
        fair = sum(give) >= sum(get)
        return fair and seat not in self._resting and self._takers.suits(seat, give, get)

    def offer(
        self, give: Pile, get: Pile, partners: Sequence[int] | None = None
    ) -> OfferTrade | None:
        """These terms, put to those of `partners`, or of all rivals, who may be asked.
        None if that leaves nobody who could take them."""
        position = self._position
        seats = position.rivals if partners is None else partners
        asked = tuple(seat for seat in seats if self.may_ask(seat, give, get))
        if not asked or (position.people and not any(self._takers.may_hold(s, get) for s in asked)):
            return None
        everyone = len(asked) == len(position.rivals)
        return OfferTrade(Cards(*give), Cards(*get), None if everyone else asked)

    @cached_property
    def _resting(self) -> set[int]:
        """The people whom no bot may ask just now. An offer left unanswered counts as refused."""
        position, turn = self._position, 0
        a_round = len(position.view.players)
        refusals, asked_in = dict.fromkeys(position.people, 0), dict.fromkeys(position.people, 0)
        for event in position.events:
            if type(event) is TurnBegan:
                turn += not event.short
            elif type(event) is TradeOffered and event.seat not in position.people:
                for person in position.people:
                    if event.to is None or person in event.to:
                        refusals[person] += 1
                        asked_in[person] = turn
            elif type(event) is TradeCountered or (type(event) is TradeAnswered and event.accept):
                refusals[event.seat] = 0
        return {
            person
            for person, count in refusals.items()
            if count and turn - asked_in[person] < a_round * min(LONGEST_REST, 2 ** (count - 1))
        }
