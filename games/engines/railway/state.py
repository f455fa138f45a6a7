"""A game in progress. Only the piles and lists change in place, so a copy is cheap."""

from typing import Literal

from msgspec import Struct, structs

from games.engines.railway.components.cards import Pile
from games.engines.railway.components.payment import Payment
from games.engines.railway.components.track import RouteSet, Track
from games.engines.railway.events import EndReason, FinalReason
from games.engines.railway.map import Rules
from games.engines.railway.options import Mode

TRAINS, STATIONS = Rules().trains, Rules().stations
"""Under the default rules. A game goes by its `Track.rules`."""

Phase = Literal["set_up", "turn", "second_draw", "tickets", "tunnel", "over"]


class Player(Struct):
    hand: Pile
    open_routes: RouteSet
    """Unclaimed, and not shut to this player by a double route."""
    network: tuple[int, ...]
    """A label for each city. Two cities share one when the player's own routes join them."""
    routes: RouteSet = 0
    trains: int = TRAINS
    route_points: int = 0
    stations: tuple[int, ...] = ()
    """The cities where they stand."""
    borrowed: tuple[int | None, ...] = ()
    """For each station its route, or None while no rival's route touches the city."""
    offered: tuple[int, ...] = ()
    tickets: tuple[int, ...] = ()
    complete: tuple[int, ...] = ()
    tunnels_attempted: int = 0


class Tunnel(Struct, frozen=True):
    """A claim that waits for its extra cards. It holds the payment and the revealed cards."""

    route: int
    payment: Payment
    revealed: tuple[int, ...]
    extra: int


class FinalRound(Struct, frozen=True):
    seat: int
    reason: FinalReason


class State(Struct):
    track: Track
    mode: Mode
    players: list[Player]
    deck: Pile
    discards: Pile
    row: list[int | None]
    ticket_bag: list[int]
    """Ordinary tickets that nobody has seen, drawn at random."""
    ticket_queue: list[int]
    """Returned tickets, drawn in order once the bag is empty."""
    route_owners: list[int | None]
    station_owners: list[int | None]
    phase: Phase = "set_up"
    turn: int = 0
    turn_number: int = 0
    idle_turns: int = 0
    """Passes and forfeited tunnels in a row."""
    tunnel: Tunnel | None = None
    final_round: FinalRound | None = None
    end_reason: EndReason | None = None

    def copy(self) -> "State":
        return structs.replace(
            self,
            players=[structs.replace(player, hand=player.hand[:]) for player in self.players],
            deck=self.deck[:],
            discards=self.discards[:],
            row=self.row[:],
            ticket_bag=self.ticket_bag[:],
            ticket_queue=self.ticket_queue[:],
            route_owners=self.route_owners[:],
            station_owners=self.station_owners[:],
        )
