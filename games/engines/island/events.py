"""What a move caused. Every card that changes hands is in exactly one event."""

from typing import Literal

import msgspec

from games.engines.contract import Event
from games.engines.island.components.dev_cards import DevCard
from games.engines.island.components.resources import Cards, Resource


class TurnBegan(Event, frozen=True, omit_defaults=True):
    seat: int
    round: int
    short: bool = False


class RoadBuilt(Event, frozen=True):
    seat: int
    edge: int
    paid: Cards


class SettlementBuilt(Event, frozen=True):
    seat: int
    vertex: int
    paid: Cards


class CityBuilt(Event, frozen=True):
    seat: int
    vertex: int
    paid: Cards


class Rolled(Event, frozen=True):
    seat: int
    dice: tuple[int, int]
    total: int


class Payout(msgspec.Struct, frozen=True, gc=False):
    seat: int
    hex: int
    resource: Resource
    count: int


class Produced(Event, frozen=True):
    payouts: tuple[Payout, ...]
    blocked: tuple[Payout, ...] = ()
    """What the robber's hex would have paid."""
    short: tuple[Resource, ...] = ()
    """What the bank could not pay in full."""


class DiscardsOwed(Event, frozen=True):
    owed: tuple[int, ...]


class Discarded(Event, frozen=True):
    seat: int
    cards: Cards


class RobberMoved(Event, frozen=True):
    seat: int
    origin: int
    hex: int


class CardStolen(Event, frozen=True):
    seat: int
    victim: int
    resource: Resource | None
    """Known to the thief and the victim only."""


class CardBought(Event, frozen=True):
    seat: int
    paid: Cards
    card: DevCard | None
    """Known to the buyer only."""


class CardPlayed(Event, frozen=True):
    seat: int
    card: DevCard


class PlentyTaken(Event, frozen=True):
    seat: int
    cards: Cards


class MonopolyTaken(Event, frozen=True):
    seat: int
    resource: Resource
    taken: tuple[int, ...]


class BankTraded(Event, frozen=True):
    seat: int
    give: Cards
    get: Cards


class TradeOffered(Event, frozen=True, omit_defaults=True):
    seat: int
    offer: int
    give: Cards
    get: Cards
    to: tuple[int, ...] | None = None
    any_card: bool = False


class TradeAnswered(Event, frozen=True):
    seat: int
    offer: int
    accept: bool


class TradeCountered(Event, frozen=True):
    seat: int
    offer: int
    give: Cards
    get: Cards


class AnswerRetracted(Event, frozen=True):
    seat: int
    offer: int


class TradeMade(Event, frozen=True):
    seat: int
    offer: int
    partner: int
    give: Cards
    get: Cards


class TradeFailed(Event, frozen=True):
    seat: int
    offer: int
    partner: int


class TradeWithdrawn(Event, frozen=True):
    seat: int
    offer: int


class AwardMoved(Event, frozen=True):
    award: Literal["longest_road", "largest_army"]
    seat: int | None
    previous: int | None
    size: int


class GameEnded(Event, frozen=True):
    reason: Literal["target", "exhausted", "claimed", "abandoned", "too_long"]
    winner: int | None
