"""What a player can do. `give` and `get` are always from the sender's side."""

from games.engines.contract import Action
from games.engines.island.components.resources import Cards, Resource


class BuildRoad(Action, frozen=True):
    edge: int


class BuildSettlement(Action, frozen=True):
    vertex: int


class BuildCity(Action, frozen=True):
    vertex: int


class Roll(Action, frozen=True):
    pass


class Discard(Action, frozen=True):
    cards: Cards


class MoveRobber(Action, frozen=True):
    hex: int
    victim: int | None = None


class BuyCard(Action, frozen=True):
    pass


class PlayKnight(Action, frozen=True):
    pass


class PlayRoadBuilding(Action, frozen=True):
    pass


class PlayYearOfPlenty(Action, frozen=True):
    cards: Cards


class PlayMonopoly(Action, frozen=True):
    resource: Resource


class TradeBank(Action, frozen=True):
    give: Cards
    get: Cards


class OfferTrade(Action, frozen=True, omit_defaults=True):
    give: Cards
    get: Cards
    to: tuple[int, ...] | None = None
    """The seats that are asked, if not every opponent."""
    any_card: bool = False
    """It asks for nothing in particular, and so invites counters."""


class CounterTrade(Action, frozen=True):
    offer: int
    give: Cards
    get: Cards


class AnswerTrade(Action, frozen=True):
    offer: int
    accept: bool


class RetractAnswer(Action, frozen=True):
    offer: int


class ConfirmTrade(Action, frozen=True):
    offer: int
    partner: int


class WithdrawTrade(Action, frozen=True):
    offer: int


class EndTurn(Action, frozen=True):
    pass


IslandAction = (
    BuildRoad
    | BuildSettlement
    | BuildCity
    | Roll
    | Discard
    | MoveRobber
    | BuyCard
    | PlayKnight
    | PlayRoadBuilding
    | PlayYearOfPlenty
    | PlayMonopoly
    | TradeBank
    | OfferTrade
    | CounterTrade
    | AnswerTrade
    | RetractAnswer
    | ConfirmTrade
    | WithdrawTrade
    | EndTurn
)
