"""What a player can do."""

from games.engines.contract import Action
from games.engines.railway.components.cards import Color


class KeepTickets(Action, frozen=True):
    tickets: tuple[int, ...]


class DrawFaceUp(Action, frozen=True):
    slot: int


class DrawDeck(Action, frozen=True):
    pass


class DrawTickets(Action, frozen=True):
    pass


class ClaimRoute(Action, frozen=True):
    """Pays with `wilds` wilds, and the rest in `color`, which is None if there is no rest."""

    route: int
    color: Color | None
    wilds: int


class PayTunnel(Action, frozen=True):
    """Pays the extra cards: `wilds` wilds, and the rest in the colour first played."""

    wilds: int


class ForfeitTunnel(Action, frozen=True):
    pass


class PlaceStation(Action, frozen=True):
    city: int
    color: Color | None
    wilds: int


class Pass(Action, frozen=True):
    pass


RailwayAction = (
    KeepTickets
    | DrawFaceUp
    | DrawDeck
    | DrawTickets
    | ClaimRoute
    | PayTunnel
    | ForfeitTunnel
    | PlaceStation
    | Pass
)
