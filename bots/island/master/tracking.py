"""What rivals hold, as far as the table has shown it."""

import random
from functools import lru_cache
from itertools import islice

from bots.island.position import Position
from bots.island.shopping import Pile
from games.engines.contract import Event
from games.engines.island import events
from games.engines.island.components.resources import KIND_OF, KINDS, Cards

Deal = dict[int, Pile]
"""A hand for each rival."""

Change = tuple[int, int, int]
"""A seat, a kind of resource, and how many it gained or lost."""


def _cards(seat: int, cards: Cards, sign: int) -> list[Change]:
    return [(seat, kind, sign * count) for kind, count in enumerate(cards.counts) if count]


@lru_cache(maxsize=4096)
def _changes(event: Event) -> list[Change]:
    match event:
        case events.Produced():
            return [(paid.seat, KIND_OF[paid.resource], paid.count) for paid in event.payouts]
        case (
            events.RoadBuilt() | events.SettlementBuilt() | events.CityBuilt() | events.CardBought()
        ):
            return _cards(event.seat, event.paid, -1)
        case events.Discarded():
            return _cards(event.seat, event.cards, -1)
        case events.PlentyTaken():
            return _cards(event.seat, event.cards, 1)
        case events.BankTraded():
            return _cards(event.seat, event.give, -1) + _cards(event.seat, event.get, 1)
        case events.TradeMade():
            own = _cards(event.seat, event.give, -1) + _cards(event.seat, event.get, 1)
            return own + [(event.partner, kind, -count) for _, kind, count in own]
        case events.MonopolyTaken():
            kind = KIND_OF[event.resource]
            lost = [(seat, kind, -count) for seat, count in enumerate(event.taken)]
            return [*lost, (event.seat, kind, sum(event.taken))]
        case events.CardStolen(resource=None):
            # It could have been any of them, so one of each is no longer certain.
            return [(event.victim, kind, -1) for kind in KINDS]
        case events.CardStolen(resource=str(resource)):
            return [(event.victim, KIND_OF[resource], -1), (event.seat, KIND_OF[resource], 1)]
    return []


# Most events move no card, and a game has a thousand of them.
_IDLE = frozenset(
    {
        events.TurnBegan,
        events.Rolled,
        events.TradeAnswered,
        events.AnswerRetracted,
        events.TradeWithdrawn,
    }
)


def certain_cards(position: Position, read_offers: bool = True) -> list[list[int]]:
    """By seat, the least that it can be holding of each resource. Nobody may offer cards that they
    lack, so offers and counters tell something too."""
    certain = [[0] * 5 for _ in position.view.players]
    for event in position.events:
        if type(event) is events.TradeOffered or type(event) is events.TradeCountered:
            if read_offers:
                certain[event.seat] = list(map(max, certain[event.seat], event.give.counts))
        elif type(event) not in _IDLE:
            for seat, kind, count in _changes(event):
                held = certain[seat][kind] + count
                certain[seat][kind] = held if held > 0 else 0
    return certain


def sample_hands(
    position: Position, count: int, rng: random.Random, read_offers: bool = True
) -> list[Deal]:
    """Deals of the rivals' hands that agree with their sizes, the bank and the certain cards."""
    certain = certain_cards(position, read_offers)
    unplaced = [
        kind
        for kind, held in enumerate(position.held_by_rivals)
        for _ in range(held - sum(certain[seat][kind] for seat in position.rivals))
    ]
    deals = []
    for _ in range(count if unplaced else 1):
        cards = iter(rng.sample(unplaced, len(unplaced)))
        deal = {}
        for seat in position.rivals:
            hand = certain[seat].copy()
            for kind in islice(cards, position.view.players[seat].cards - sum(hand)):
                hand[kind] += 1
            deal[seat] = tuple(hand)
        deals.append(deal)
    return deals
