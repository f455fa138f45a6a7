"""Counting cards: what the next one from the deck is likely to be."""

from math import comb

from bots.railway.position import Position
from games.engines.railway import events
from games.engines.railway.components.cards import KIND, WILD, Pile, empty_pile
from games.engines.railway.rules.tunnels import REVEALED


def deck_odds(position: Position) -> list[float]:
    """By kind. Rivals' blind draws are as likely to be one card as another, so they cancel out."""
    count = Count(position)
    unseen = [max(0, cards) for cards in count.unseen()]
    if not position.view.deck or not any(unseen):
        unseen = count.discards if any(count.discards) else list(position.track.full_deck)
    return [cards / sum(unseen) for cards in unseen]


def tunnel_odds(odds: list[float], kind: int, buffer: int) -> float:
    """The chance that a tunnel paid in this kind asks for no more than `buffer` extra cards."""
    match = odds[WILD] + (odds[kind] if kind != WILD else 0)
    return sum(
        comb(REVEALED, extra) * match**extra * (1 - match) ** (REVEALED - extra)
        for extra in range(min(buffer, REVEALED) + 1)
    )


class Count:
    """Where the cards that the table has seen are now."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.discards = empty_pile()
        self.held = [empty_pile() for _ in position.view.players]
        """By seat, the cards taken from the row and not yet spent."""
        self.deck: Pile | None = None
        """Known exactly when the deck has been rebuilt from the discards."""
        for event in position.sight.events:
            self._note(event)

    def _note(self, event: object) -> None:
        if isinstance(event, events.DeckDrawn | events.CardTurnedUp):
            if self.deck and event.card:
                self.deck[KIND[event.card]] -= 1
        elif isinstance(event, events.FaceUpDrawn):
            self.held[event.seat][KIND[event.card]] += 1
        elif isinstance(event, events.RouteClaimed | events.StationPlaced):
            for card, count in event.paid.items():
                held, kind = self.held[event.seat], KIND[card]
                self.discards[kind] += count
                held[kind] = max(0, held[kind] - count)
        elif isinstance(event, events.DeckRebuilt):
            self.deck, self.discards = self.discards, empty_pile()
        else:
            self._note_shown(event)

    def _note_shown(self, event: object) -> None:
        if isinstance(event, events.RowDiscarded):
            for card in filter(None, event.cards):
                self.discards[KIND[card]] += 1
        elif isinstance(event, events.TunnelAttempted):
            for card in event.revealed:
                self.discards[KIND[card]] += 1
                if self.deck:
                    self.deck[KIND[card]] -= 1

    def unseen(self) -> Pile:
        if self.deck:
            return self.deck
        position = self.position
        seen = [position.hand, self.discards, *(self.held[seat] for seat in position.rivals)]
        return [
            total - position.row.count(kind) - sum(pile[kind] for pile in seen)
            for kind, total in enumerate(position.track.full_deck)
        ]
