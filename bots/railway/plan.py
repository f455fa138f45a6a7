"""The cheapest network that joins a set of tickets, with stations where they are cheaper."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence

from bots.railway.paths import Path, links_of, waived
from bots.railway.position import Position
from games.engines.masks import members

IDLE_STATION_COST = 0.1
NO_DETOUR = 0.25
"""Prices that differ by less than this differ only by the cards in hand."""


class Plan:
    """What is still to be built for each ticket that can be joined."""

    def __init__(self, planner: "Planner", paths: Mapping[int, Path]) -> None:
        self.planner, self.paths = planner, paths
        position, to_claim = planner.position, planner.to_claim
        self.links = list(dict.fromkeys(link for path in paths.values() for link in path))
        self.cost = sum([planner.costs[link] for link in self.links])
        self.routes = [to_claim[link] for link in self.links if link in to_claim]
        self.trains = sum([position.track.routes[route].length for route in self.routes])

        self.stations: dict[int, int] = {}
        """By link, the city where a new station would borrow it."""
        self.stranded: int | None = None
        """A link to borrow for which there is no station."""
        idle = list(position.idle_stations)
        for link in self.links:
            if link in planner.to_borrow:
                self._find_station(link, idle)

    def _find_station(self, link: int, idle: list[int]) -> None:
        position, ends = self.planner.position, self.planner.links.ends[link]
        if standing := [city for city in ends if city in idle]:
            idle.remove(standing[0])
            return
        taken = self.stations.values()
        free = [c for c in ends if position.view.stations[c] is None and c not in taken]
        if free and len(self.stations) < position.stations_left:
            self.stations[link] = free[0]
        else:
            self.stranded = link

    def only(self, tickets: Iterable[int]) -> "Plan":
        return Plan(self.planner, {ticket: self.paths[ticket] for ticket in tickets})

    def without(self, ticket: int) -> "Plan":
        return self.only(other for other in self.paths if other != ticket)

    def tickets_over(self, link: int) -> list[int]:
        return [ticket for ticket, path in self.paths.items() if link in path]

    def ticket_served_by(self, link: int) -> int | None:
        """The best ticket that the link completes, or else that would take it if it were the only
        one held. Others may pass over it too, but only by going out of their way to share track."""
        tickets, planner = self.tickets_over(link), self.planner
        completed = [ticket for ticket in tickets if self.paths[ticket] == [link]]
        served = completed or [t for t in tickets if planner.detour(t, link) < NO_DETOUR]
        return max(served, key=planner.position.points, default=None)


class Planner:
    """Prices each link: nothing for track in hand, else its cheaper half, else a station."""

    def __init__(self, position: Position, price: Callable[[int], float], station: float) -> None:
        self.position = position
        self.links = links = links_of(position.track)
        self.costs = costs = [math.inf] * len(links.ends)
        self.to_claim: dict[int, int] = {}
        """By link, the route to claim."""
        self.to_borrow: set[int] = set()

        for route in members(position.mine | position.borrowed):
            costs[links.of_route[route]] = 0.0
        for route in members(position.open):
            if (cost := price(route)) < costs[link := links.of_route[route]]:
                costs[link], self.to_claim[link] = cost, route
        for route in members(position.claimed & ~position.mine):
            link = links.of_route[route]
            if (cost := self._borrowing_cost(link, station)) < costs[link]:
                costs[link] = cost
                self.to_claim.pop(link, None)
                self.to_borrow.add(link)

    def _borrowing_cost(self, link: int, station: float) -> float:
        position, (a, b) = self.position, self.links.ends[link]
        if a in position.idle_stations or b in position.idle_stations:
            return IDLE_STATION_COST
        stations = position.view.stations
        has_room = stations[a] is None or stations[b] is None
        return station if position.stations_left and has_room else math.inf

    def detour(self, ticket: int, link: int) -> float:
        """What going by this link adds to the cost of joining this ticket alone."""
        ends, (a, b) = self.position.board.tickets[ticket], self.links.ends[link]
        out, back = (self.links.spread(self.costs, [city])[0] for city in (ends.a, ends.b))
        return self.costs[link] + min(out[a] + back[b], out[b] + back[a]) - out[ends.b]

    def plan(self, tickets: Sequence[int], orders: int = 1) -> Plan:
        """The best of joining them one by one, starting from each of the `orders` longest."""
        longest_first = sorted(tickets, key=self.position.points, reverse=True)
        plans = [
            self._plan_in_order(longest_first[first:] + longest_first[:first])
            for first in range(max(1, min(orders, len(tickets))))
        ]
        return min(plans, key=lambda plan: (-len(plan.paths), plan.cost))

    def _plan_in_order(self, tickets: Sequence[int]) -> Plan:
        costs = list(self.costs)
        while (plan := Plan(self, self._join(costs, tickets))).stranded is not None:
            costs[plan.stranded] = math.inf
        return plan

    def _join(self, costs: Sequence[float], tickets: Sequence[int]) -> dict[int, Path]:
        """The earlier tickets are then routed again, to share the later ones' track."""
        paths: dict[int, Path] = {}
        for ticket in [*tickets, *tickets[:-1]]:
            ends = self.position.board.tickets[ticket]
            others = [path for other, path in paths.items() if other != ticket]
            if (path := self.links.path(waived(costs, others), ends.a, ends.b)) is not None:
                paths[ticket] = [link for link in path if costs[link]]
        return paths
