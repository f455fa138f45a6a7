"""The final scores and places, with everything that was secret."""

from collections.abc import Mapping

from accounts.words import translatable
from games.engines.contract import Standing
from games.engines.masks import members
from games.engines.railway import views
from games.engines.railway.components.cards import by_name
from games.engines.railway.events import Cards
from games.engines.railway.rules import scoring, stations
from games.engines.railway.rules.longest import longest_length, longest_trail
from games.engines.railway.state import Player, State

UNUSED_STATION_POINTS = 4
LONGEST_BONUS = 10

STAT_LABELS: Mapping[str, str] = {
    "trains_placed": translatable("Trains placed"),
    "routes_claimed": translatable("Routes claimed"),
    "tunnels_attempted": translatable("Tunnels attempted"),
    "tunnels_succeeded": translatable("Tunnels built"),
    "tickets_completed": translatable("Tickets completed"),
    "tickets_failed": translatable("Tickets failed"),
    "longest_route": translatable("Longest route"),
}


class RailwayStanding(Standing, frozen=True):
    route_points: int
    ticket_points: int
    ticket_penalty: int
    station_points: int
    longest_bonus: int
    stations_left: int
    longest: int
    longest_trail: tuple[int, ...]
    tickets: tuple[views.HeldTicket, ...]
    borrowed: tuple[views.Borrowing, ...]
    hand: Cards


def standings(state: State) -> list[RailwayStanding]:
    merits = [_merit(state, player) for player in state.players]
    return [
        _standing(state, seat, place=1 + sum(other > merit for other in merits))
        for seat, merit in enumerate(merits)
    ]


def final_score(state: State, player: Player) -> int:
    return scoring.net_score(state, player) + _station_points(state, player) + _bonus(state, player)


def _merit(state: State, player: Player) -> tuple[int, ...]:
    """The score, and then each tie-break in turn."""
    return (
        final_score(state, player),
        len(player.complete),
        -len(player.stations),
        longest_length(state.track, player.routes),
    )


def _station_points(state: State, player: Player) -> int:
    return UNUSED_STATION_POINTS * stations.left(state, player)


def _bonus(state: State, player: Player) -> int:
    record = max(longest_length(state.track, anyone.routes) for anyone in state.players)
    return LONGEST_BONUS if 0 < longest_length(state.track, player.routes) == record else 0


def _standing(state: State, seat: int, place: int) -> RailwayStanding:
    player, track = state.players[seat], state.track
    longest = longest_length(track, player.routes)
    return RailwayStanding(
        seat=seat,
        place=place,
        score=final_score(state, player),
        stats={
            "trains_placed": track.rules.trains - player.trains,
            "routes_claimed": player.routes.bit_count(),
            "tunnels_attempted": player.tunnels_attempted,
            "tunnels_succeeded": sum(track.routes[r].tunnel for r in members(player.routes)),
            "tickets_completed": len(player.complete),
            "tickets_failed": len(player.tickets) - len(player.complete),
            "longest_route": longest,
        },
        route_points=player.route_points,
        ticket_points=scoring.ticket_points(state, player.complete),
        ticket_penalty=scoring.penalty(state, player),
        station_points=_station_points(state, player),
        longest_bonus=_bonus(state, player),
        stations_left=stations.left(state, player),
        longest=longest,
        longest_trail=longest_trail(track, player.routes),
        tickets=views.held_tickets(state, player),
        borrowed=views.borrowings(player),
        hand=by_name(player.hand),
    )
