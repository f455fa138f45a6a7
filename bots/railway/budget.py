"""Setting cards aside for the routes that a bot means to claim."""

import math
from collections.abc import Sequence

from games.engines.railway.actions import ClaimRoute, PlaceStation
from games.engines.railway.components import payment
from games.engines.railway.components.cards import COLORS, KIND, WILD, Pile
from games.engines.railway.components.track import Track
from games.engines.railway.map import Route


def colored_cards(route: Route) -> int:
    """How many of its spaces take a colour."""
    return route.length - route.ferry


class Budget:
    def __init__(self, track: Track, hand: Pile, routes: Sequence[int] = ()) -> None:
        self.track, self.hand = track, hand
        self.spare = hand[:]
        """The cards that no route has a call on. Wilds stay here, since any route may use them."""
        self.short = [0] * len(COLORS)
        self.ferry_wilds = 0
        """The wilds that the routes' ferries insist on."""
        self.kind_for: dict[int, int] = {}
        self.grey_start = math.inf
        """The fewest cards collected for an unfinished grey route. As many of another colour
        would do as well."""
        # Grey routes can make do with what the others leave.
        printed = track.routes
        for route in sorted(routes, key=lambda r: (printed[r].color == "grey", -printed[r].length)):
            self.reserve(route)
        self._first_call = {route: printed[route].ferry for route in routes}
        """By route, the wilds that are kept for it. Routes reserved later have none."""

    def best_kind(self, route: int) -> int:
        if route in self.kind_for:
            return self.kind_for[route]
        printed = self.track.routes[route]
        if printed.color != "grey":
            return KIND[printed.color]
        if any(self.spare[:WILD]):
            return KIND[
                payment.thriftiest_color(self.spare, colored_cards(printed) + printed.tunnel)
            ]
        return self.short.index(min(self.short))

    def reserve(self, route: int) -> None:
        kind = self.kind_for[route] = self.best_kind(route)
        length = colored_cards(self.track.routes[route])
        self.ferry_wilds += self.track.routes[route].ferry
        used = min(length, self.spare[kind])
        self.spare[kind] -= used
        self.short[kind] += length - used
        if used < length and self.track.routes[route].color == "grey":
            self.grey_start = min(self.grey_start, used)

    @property
    def missing(self) -> int:
        """The cards still to be drawn. It is negative when there are wilds to spare."""
        return sum(self.short) + self.ferry_wilds - self.hand[WILD]

    @property
    def wilds_short(self) -> int:
        """The cards still to be drawn for which only a wild will do."""
        return max(0, self.ferry_wilds - self.hand[WILD])

    @property
    def free_wilds(self) -> int:
        """Those that may stand in for a colour without stranding a ferry."""
        return max(0, self.hand[WILD] - sum(self._first_call.values()))

    def claim(self, route: int) -> ClaimRoute | None:
        """In the colour set aside for the route, if the hand can pay for it that way."""
        printed, kind = self.track.routes[route], self.best_kind(route)
        color, wilds = payment.sparing_wilds(self.hand, printed.length, COLORS[kind], printed.ferry)
        allowed = min(self.hand[WILD], self.free_wilds + self._first_call.get(route, 0))
        return ClaimRoute(route, color, wilds) if wilds <= allowed else None

    def station(self, city: int, cost: int) -> PlaceStation | None:
        """With spare cards if there are enough of them."""
        for cards in (self.spare, self.hand):
            color, wilds = payment.sparing_wilds(cards, cost, payment.thriftiest_color(cards, cost))
            if wilds <= self.free_wilds:
                return PlaceStation(city, color, wilds)
        return None

    def buffer(self, claim: ClaimRoute) -> int:
        """The cards left for a tunnel's extras."""
        if claim.color is None:
            return self.hand[WILD] - claim.wilds
        length = self.track.routes[claim.route].length
        return self.hand[KIND[claim.color]] + self.hand[WILD] - length

    def routes_in(self, kind: int) -> list[int]:
        """Those to be paid in this kind of card. The last is the first to go short."""
        return [
            route
            for route, paid in self.kind_for.items()
            if paid == kind and colored_cards(self.track.routes[route])
        ]

    def ferries(self) -> list[int]:
        return [route for route in self.kind_for if self.track.routes[route].ferry]
