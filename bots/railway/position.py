"""A sight, in the shapes that planning needs."""

from functools import cached_property
from statistics import median_low

from games.engines.masks import members
from games.engines.railway.components.cards import CARDS, KIND, Pile
from games.engines.railway.components.track import RouteSet, track_of
from games.engines.railway.map import Board
from games.engines.railway.rules.claiming import SEATS_FOR_BOTH_HALVES
from games.engines.railway.views import PrivateView, View
from games.engines.sight import Sight


def typical_ticket(board: Board) -> int:
    """In points, which are about the trains that it takes."""
    return median_low([ticket.points for ticket in board.tickets if not ticket.long] or [0])


class Position:
    def __init__(self, sight: Sight) -> None:
        self.sight, self.legal = sight, sight.legal
        self.seat: int = sight.seat
        self.board: Board = sight.board
        self.view: View = sight.view
        self.me: PrivateView = sight.me
        self.track = track_of(self.board)

        view, own = self.view, self.view.players[self.seat]
        self.hand: Pile = [self.me.hand[card] for card in CARDS]
        self.row = [None if card is None else KIND[card] for card in view.row]
        self.trains, self.stations_left = own.trains, own.stations
        self.rivals = [seat for seat in range(len(view.players)) if seat != self.seat]
        self.pending = tuple(held.ticket for held in self.me.tickets if not held.complete)

        self.routes_of: list[RouteSet] = [0] * len(view.players)
        for route, owner in enumerate(view.routes):
            if owner is not None:
                self.routes_of[owner] |= 1 << route
        self.claimed: RouteSet = sum(self.routes_of)
        self.mine = self.routes_of[self.seat]
        self.open = self.open_to(self.seat)

        in_use = {route for held in self.me.tickets for route in held.routes}
        self.borrowed: RouteSet = sum(1 << route for route in in_use) & ~self.mine
        """The rivals' routes on which a complete ticket depends."""
        self.idle_stations = [lent.city for lent in self.me.borrowed if lent.route not in in_use]

    def open_to(self, seat: int) -> RouteSet:
        """The routes that a seat may claim, and has the trains for."""
        crowded = len(self.routes_of) < SEATS_FOR_BOTH_HALVES
        shut = self.claimed
        for route in members(self.claimed if crowded else self.routes_of[seat]):
            shut |= self.track.twin[route]
        fitting = self.track.fitting
        return fitting[min(self.view.players[seat].trains, len(fitting) - 1)] & ~shut

    @property
    def is_last_turn(self) -> bool:
        return self.view.final_round is not None

    @cached_property
    def typical_ticket(self) -> int:
        return typical_ticket(self.board)

    def points(self, ticket: int) -> int:
        return self.board.tickets[ticket].points

    def ticket_name(self, ticket: int) -> str:
        ends, cities = self.board.tickets[ticket], self.board.cities
        return f"{cities[ends.a].name}–{cities[ends.b].name}"
