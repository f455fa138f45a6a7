"""What a move would add to the final score if the game ended with it."""

from collections.abc import Iterator

from bots.railway.position import Position
from games.engines.masks import members
from games.engines.railway.actions import ClaimRoute, PlaceStation
from games.engines.railway.components.track import RouteSet, Track
from games.engines.railway.map import ROUTE_POINTS
from games.engines.railway.rules.journeys import Network, joined
from games.engines.railway.standings import UNUSED_STATION_POINTS


def network_of(track: Track, routes: RouteSet) -> Network:
    network = tuple(range(len(track.touching)))
    for route in members(routes):
        network = joined(network, track.routes[route].a, track.routes[route].b)
    return network


def gains(position: Position) -> Iterator[tuple[int, ClaimRoute | PlaceStation]]:
    """For each legal claim and station. A ticket counts twice, since its penalty goes too."""
    track, tickets = position.track, position.board.tickets
    network = network_of(track, position.mine | position.borrowed)
    at_stake: dict[frozenset[int], int] = {}
    for ticket in (tickets[index] for index in position.pending):
        gap = frozenset((network[ticket.a], network[ticket.b]))
        at_stake[gap] = at_stake.get(gap, 0) + 2 * ticket.points

    def completes(route: int) -> int:
        ends = track.routes[route]
        return at_stake.get(frozenset((network[ends.a], network[ends.b])), 0)

    for action in position.legal:
        if isinstance(action, ClaimRoute):
            yield ROUTE_POINTS[track.routes[action.route].length] + completes(action.route), action
        elif isinstance(action, PlaceStation) and at_stake:
            on_offer = track.touching[action.city] & position.claimed
            yield max(map(completes, members(on_offer)), default=0) - UNUSED_STATION_POINTS, action
