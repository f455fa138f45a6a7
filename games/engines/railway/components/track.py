"""What the rules need to know of a board, worked out once."""

from functools import lru_cache

from games.engines.masks import members
from games.engines.railway.components.cards import COLORS, deck_of
from games.engines.railway.map import LONGEST_ROUTE, Board

RouteSet = int
"""A set of routes, in which bit `n` stands for route `n`."""


class Track:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.routes = board.routes
        self.rules = board.rules
        self.full_deck = deck_of(board.rules.cards, board.rules.wilds)
        self.long_tickets = [index for index, ticket in enumerate(board.tickets) if ticket.long]
        self.every_route: RouteSet = (1 << len(board.routes)) - 1

        self.touching: list[RouteSet] = [0] * len(board.cities)
        """By city, the routes that end there."""
        for index, route in enumerate(board.routes):
            self.touching[route.a] |= 1 << index
            self.touching[route.b] |= 1 << index

        self.twin: list[RouteSet] = [
            self.touching[route.a] & self.touching[route.b] & ~(1 << index)
            for index, route in enumerate(board.routes)
        ]
        """By route, the other half of its double route, if any."""

        self.bought_by = [
            [self._no_longer_than(cards, color) for cards in range(LONGEST_ROUTE + 1)]
            for color in COLORS
        ]
        """By kind of card and number of them, the routes that they can pay for."""
        self.fitting = [self._no_longer_than(trains) for trains in range(LONGEST_ROUTE + 1)]
        """By number of trains, the routes that they can fill."""
        self.sailed_with = [
            sum(1 << index for index, route in enumerate(board.routes) if route.ferry <= wilds)
            for wilds in range(LONGEST_ROUTE + 1)
        ]
        """By number of wilds, all routes but the ferries that need more."""

    def __eq__(self, other: object) -> bool:
        """By board, so that two states compare equal whichever copy of the track each holds."""
        return isinstance(other, Track) and self.board == other.board

    def __hash__(self) -> int:
        return self.every_route

    def _no_longer_than(self, length: int, color: str | None = None) -> RouteSet:
        return sum(
            1 << index
            for index, route in enumerate(self.routes)
            if route.length <= length and (color is None or route.color in (color, "grey"))
        )

    def far_end(self, route: int, city: int) -> int:
        ends = self.routes[route]
        return ends.a + ends.b - city

    def length_of(self, routes: RouteSet) -> int:
        return sum(self.routes[route].length for route in members(routes))

    def name_of(self, route: int) -> str:
        ends, cities = self.routes[route], self.board.cities
        return f"{cities[ends.a].name}–{cities[ends.b].name}"


@lru_cache(maxsize=32)
def track_of(board: Board) -> Track:
    return Track(board)
