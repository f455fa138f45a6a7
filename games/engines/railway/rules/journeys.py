"""Which of a player's tickets are complete, and which routes their stations borrow to that end."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from games.engines.contract import Event
from games.engines.masks import members
from games.engines.railway.components.track import RouteSet, Track
from games.engines.railway.events import RouteBorrowed, TicketCompleted, TicketReopened
from games.engines.railway.state import Player, State

Network = tuple[int, ...]
Borrowed = tuple[int | None, ...]


def joined(network: Network, a: int, b: int) -> Network:
    kept, lost = network[a], network[b]
    return tuple([kept if label == lost else label for label in network])


def review(state: State, seat: int, events: list[Event]) -> None:
    """Follows every change to the seat's tickets, or to the track that it can use."""
    player, tickets = state.players[seat], state.track.board.tickets
    was_borrowed, was_complete = player.borrowed, player.complete
    player.borrowed, player.complete = _best_borrowing(state, player)

    for city, before, route in zip(player.stations, was_borrowed, player.borrowed, strict=True):
        if route is not None and route != before:
            events.append(RouteBorrowed(seat, city, route))
    if player.complete != was_complete:
        for ticket in player.tickets:
            if (ticket in player.complete) != (ticket in was_complete):
                news = TicketReopened if ticket in was_complete else TicketCompleted
                points = tickets[ticket].points if state.mode == "race" else None
                events.append(news(seat, ticket, points))


def _best_borrowing(state: State, player: Player) -> tuple[Borrowed, tuple[int, ...]]:
    """Tries every combination: the most points win, then the most tickets, then the first."""
    network, tickets = player.network, state.track.board.tickets
    offers = [_on_offer(state, player, city) for city in player.stations]
    reachable = {label for offer in offers for labels in offer.values() for label in labels}

    own, at_stake = set(), []
    for index in player.tickets:
        ticket = tickets[index]
        a, b = network[ticket.a], network[ticket.b]
        if a == b:
            own.add(index)
        elif a in reachable and b in reachable:
            at_stake.append((index, a, b))

    best: Borrowed = tuple([next(iter(offer)) for offer in offers])
    won: list[int] = []
    most = (0, 0)
    for borrowed in product(*offers) if at_stake else ():
        links = [offer[route] for offer, route in zip(offers, borrowed, strict=True)]
        gained = _joined_by(links, at_stake)
        if gained and (worth := (sum(tickets[t].points for t in gained), len(gained))) > most:
            best, won, most = borrowed, gained, worth
    return best, tuple([t for t in player.tickets if t in own or t in won])


def _on_offer(state: State, player: Player, city: int) -> dict[int | None, tuple[int, int]]:
    """What a station could borrow, and the labels that each route links. Of several routes that
    link the same two, one is enough."""
    here = player.network[city]
    by_far_end: dict[int, int | None] = {}
    for route in members(state.track.touching[city] & ~player.routes):
        if state.route_owners[route] is not None:
            by_far_end.setdefault(player.network[state.track.far_end(route, city)], route)
    return {route: (here, there) for there, route in by_far_end.items()} or {None: (here, here)}


def _joined_by(
    links: Sequence[tuple[int, int]], tickets: Sequence[tuple[int, int, int]]
) -> list[int]:
    group: dict[int, set[int]] = {}
    for a, b in links:
        merged = group.get(a, {a}) | group.get(b, {b})
        for label in merged:
            group[label] = merged
    return [ticket for ticket, a, b in tickets if a in group and b in group[a]]


def usable_routes(player: Player) -> RouteSet:
    routes = player.routes
    for route in player.borrowed:
        if route is not None:
            routes |= 1 << route
    return routes


@lru_cache(maxsize=4096)
def journey(track: Track, routes: RouteSet, ticket: int) -> tuple[int, ...]:
    """The fewest of these routes that lead from a ticket's `a` to its `b`, in order."""
    ends = track.board.tickets[ticket]
    paths: dict[int, tuple[int, ...]] = {ends.a: ()}
    frontier = deque([ends.a])
    while frontier and ends.b not in paths:
        city = frontier.popleft()
        for route in members(track.touching[city] & routes):
            if (there := track.far_end(route, city)) not in paths:
                paths[there] = (*paths[city], route)
                frontier.append(there)
    return paths.get(ends.b, ())
