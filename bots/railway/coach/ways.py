"""What a player's tickets still need, from the true board."""

import math
from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from bots.railway.paths import links_of
from games.engines.masks import members
from games.engines.railway.components.track import RouteSet, Track
from games.engines.railway.rules import journeys, stations
from games.engines.railway.state import Player, State

# Costs are in trains.
TURN_COST, TUNNEL_COST, FERRY_COST, STATION_COST = 0.7, 0.7, 0.7, 6.5


class Ground(NamedTuple):
    """All that a player's ways depend on."""

    track: Track
    usable: RouteSet
    open: RouteSet
    rivals: RouteSet
    trains: int
    stations: int

    @classmethod
    def of(cls, state: State, player: Player) -> "Ground":
        rivals = sum(other.routes for other in state.players) & ~player.routes
        usable, left = journeys.usable_routes(player), stations.left(state, player)
        return cls(state.track, usable, player.open_routes, rivals, player.trains, left)


class Way(NamedTuple):
    """What one ticket adds to those before it."""

    ticket: int
    routes: tuple[int, ...]
    trains: int
    stations: int


def pending(player: Player) -> tuple[int, ...]:
    return tuple(ticket for ticket in player.tickets if ticket not in player.complete)


def ticket_name(state: State, ticket: int) -> str:
    ends, cities = state.track.board.tickets[ticket], state.track.board.cities
    return f"{cities[ends.a].name}–{cities[ends.b].name}"


@lru_cache(maxsize=4096)
def ways(ground: Ground, tickets: tuple[int, ...]) -> tuple[Way, ...]:
    """The best bargain first. A ticket is left out if the trains and stations don't run to it."""
    printed, links = ground.track.board.tickets, links_of(ground.track)
    priced, to_claim = _prices(ground)
    costs, paths = list(priced), {}
    for ticket in sorted(tickets, key=lambda ticket: -printed[ticket].points):
        if (path := links.path(costs, printed[ticket].a, printed[ticket].b)) is not None:
            paths[ticket] = [link for link in path if priced[link]]
            for link in path:
                costs[link] = 0.0

    found: list[Way] = []
    planned: set[int] = set()
    trains_left, stations_left = ground.trains, ground.stations
    for ticket in sorted(paths, key=lambda t: sum(priced[k] for k in paths[t]) / printed[t].points):
        new = [link for link in paths[ticket] if link not in planned]
        routes = tuple(to_claim[link] for link in new if link in to_claim)
        way = Way(ticket, routes, _trains(ground.track, routes), len(new) - len(routes))
        if way.trains <= trains_left and way.stations <= stations_left:
            trains_left, stations_left = trains_left - way.trains, stations_left - way.stations
            planned.update(new)
            found.append(way)
    return tuple(found)


def trains_for(plan: Iterable[Way]) -> int:
    return sum(way.trains for way in plan)


def _trains(track: Track, routes: Iterable[int]) -> int:
    return sum(track.routes[route].length for route in routes)


@lru_cache(maxsize=64)
def _prices(ground: Ground) -> tuple[list[float], dict[int, int]]:
    """By link, its cost, and the route to claim unless it is in hand or must be borrowed."""
    links = links_of(ground.track)
    costs, to_claim = [math.inf] * len(links.ends), {}
    for index in members(ground.rivals) if ground.stations else ():
        costs[links.of_route[index]] = STATION_COST
    for index in members(ground.open):
        route, link = ground.track.routes[index], links.of_route[index]
        cost = route.length + TURN_COST + TUNNEL_COST * route.tunnel + FERRY_COST * route.ferry
        if link not in to_claim:
            costs[link], to_claim[link] = cost, index
    for index in members(ground.usable):
        costs[links.of_route[index]] = 0.0
    return costs, to_claim


def fewest_trains(state: State, player: Player, ticket: int, spare: int) -> int | None:
    """That could join a ticket, with `spare` more stations put to it. None if none could."""
    track, ends = state.track, state.track.board.tickets[ticket]
    frontier, seen = [(0, 0, ends.a)], set()
    while frontier:
        trains, placed, city = heappop(frontier)
        if city == ends.b:
            return trains
        if (placed, city) in seen:
            continue
        seen.add((placed, city))
        for route in members(track.touching[city]):
            owner, there = state.route_owners[route], track.far_end(route, city)
            lent = owner is not None and (city in player.stations or there in player.stations)
            if player.routes >> route & 1 or lent:
                heappush(frontier, (trains, placed, there))
            elif player.open_routes >> route & 1:
                heappush(frontier, (trains + track.routes[route].length, placed, there))
            elif owner is not None and placed < spare:
                heappush(frontier, (trains, placed + 1, there))
    return None
