"""A whole state from one seat's sight, with a guess at the cards and tickets that it can't see."""

import random

from bots.railway.gains import network_of
from bots.railway.grandmaster.hidden import Guesser, Hidden
from bots.railway.position import Position
from games.engines.masks import members
from games.engines.railway.components.cards import KIND
from games.engines.railway.components.payment import Payment
from games.engines.railway.map import ROUTE_POINTS
from games.engines.railway.rules import journeys
from games.engines.railway.rules.claiming import SEATS_FOR_BOTH_HALVES
from games.engines.railway.state import Player, State, Tunnel
from games.engines.sight import Sight


def imagine(sight: Sight, rng: random.Random) -> State:
    position = Position(sight)
    view, hidden = position.view, Guesser(position).guess(rng)
    seats = range(len(view.players))
    state = State(
        track=position.track,
        mode=view.mode,
        players=[_player(position, hidden, seat) for seat in seats],
        deck=hidden.deck,
        discards=hidden.discards,
        row=list(position.row),
        ticket_bag=hidden.ticket_bag,
        ticket_queue=hidden.ticket_queue,
        route_owners=list(view.routes),
        station_owners=list(view.stations),
        phase=view.phase,
        turn=view.turn,
        final_round=view.final_round,
    )
    if tunnel := view.tunnel:
        paid = Payment.of(sum(tunnel.paid.values()), tunnel.color, tunnel.paid.get("wild", 0))
        revealed = tuple(KIND[card] for card in tunnel.revealed)
        state.tunnel = Tunnel(tunnel.route, paid, revealed, tunnel.extra)
    for seat in seats:
        journeys.review(state, seat, [])
    return state


def _player(position: Position, hidden: Hidden, seat: int) -> Player:
    track, view, routes = position.track, position.view, position.routes_of[seat]
    shut = position.claimed
    for route in members(shut if len(view.players) < SEATS_FOR_BOTH_HALVES else routes):
        shut |= track.twin[route]
    stations = tuple(city for city, owner in enumerate(view.stations) if owner == seat)
    return Player(
        hidden.hands[seat],
        track.every_route & ~shut,
        network_of(track, routes),
        routes,
        view.players[seat].trains,
        sum(ROUTE_POINTS[track.routes[route].length] for route in members(routes)),
        stations,
        borrowed=(None,) * len(stations),
        offered=hidden.offered[seat],
        tickets=hidden.tickets[seat],
    )
