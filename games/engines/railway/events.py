"""What a move can cause. A field that may be None is a secret: see `secrecy.py`."""

from typing import Literal

from games.engines.contract import Event
from games.engines.railway.components.cards import Card

Cards = dict[Card, int]
FinalReason = Literal["score", "trains"]
EndReason = Literal["final_round", "stalemate", "claimed", "abandoned", "too_long"]


class FaceUpDrawn(Event, frozen=True):
    seat: int
    slot: int
    card: Card


class DeckDrawn(Event, frozen=True):
    seat: int
    card: Card | None


class CardTurnedUp(Event, frozen=True):
    slot: int
    card: Card


class RowDiscarded(Event, frozen=True):
    cards: tuple[Card | None, ...]
    """By slot, with None for a gap."""


class DeckRebuilt(Event, frozen=True):
    count: int


class RouteClaimed(Event, frozen=True):
    seat: int
    route: int
    paid: Cards
    """For a tunnel, the first payment and the extra cards together."""
    points: int | None


class TunnelAttempted(Event, frozen=True):
    seat: int
    route: int
    paid: Cards
    revealed: tuple[Card, ...]
    extra: int


class TunnelForfeited(Event, frozen=True):
    seat: int
    route: int
    returned: Cards


class TicketsDrawn(Event, frozen=True):
    seat: int
    count: int
    tickets: tuple[int, ...] | None


class TicketsKept(Event, frozen=True):
    seat: int
    count: int
    returned: int
    tickets: tuple[int, ...] | None
    offered: tuple[int, ...] | None = None
    """All that there was to choose from. No other event tells a seat what it was dealt."""


class TicketCompleted(Event, frozen=True):
    seat: int
    ticket: int | None
    points: int | None


class TicketReopened(Event, frozen=True):
    """A station has turned to a route that is worth more, and left this ticket unjoined."""

    seat: int
    ticket: int | None
    points: int | None


class StationPlaced(Event, frozen=True):
    seat: int
    city: int
    paid: Cards


class RouteBorrowed(Event, frozen=True):
    seat: int
    city: int
    route: int


class Passed(Event, frozen=True):
    seat: int


class FinalRoundBegan(Event, frozen=True):
    seat: int
    reason: FinalReason


class GameEnded(Event, frozen=True):
    reason: EndReason
