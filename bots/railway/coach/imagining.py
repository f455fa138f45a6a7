"""A whole state from one seat's sight, with a guess at the cards and tickets that it can't see."""

import math
import random

from bots.railway.budget import Budget
from bots.railway.coach.ways import Ground, pending, ways
from bots.railway.gains import network_of
from bots.railway.master.counting import deck_odds
from bots.railway.position import Position
from games.engines.masks import members
from games.engines.railway import events, journeys
from games.engines.railway.cards import KIND, Pile, empty_pile
from games.engines.railway.claiming import SEATS_FOR_BOTH_HALVES
from games.engines.railway.map import ROUTE_POINTS
from games.engines.railway.payment import Payment
from games.engines.railway.state import Player, State, Tunnel
from games.engines.sight import Sight

WANTED_CARDS = 0.45
"""The share of a rival's hand that they picked for their tickets."""
FOR_TRACK_LAID, AGAINST_TRACK_TO_LAY = 0.4, 0.6
"""For each train, how it tells for or against a rival's holding a ticket."""
OUT_OF_REACH, STATION_TRAINS = 25, 3


def imagine(sight: Sight, rng: random.Random) -> State:
    position = Position(sight)
    view, odds = position.view, deck_odds(position)
    state = State(
        track=position.track,
        mode=view.mode,
        players=[_on_the_board(position, seat) for seat in range(len(view.players))],
        deck=_pile(odds, view.deck, rng),
        discards=_pile(odds, view.discards, rng),
        row=list(position.row),
        ticket_bag=[],
        ticket_queue=[],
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
    own = state.players[position.seat]
    own.hand, own.offered = list(position.hand), position.me.offered
    own.tickets = tuple(held.ticket for held in position.me.tickets)
    journeys.review(state, position.seat, [])

    printed = position.board.tickets
    unseen = [t for t in range(len(printed)) if t not in own.tickets and t not in own.offered]
    for seat in position.rivals:
        _deal_tickets(state, position, seat, unseen, rng)
        _deal_cards(state, state.players[seat], view.players[seat].cards, odds, rng)
    ordinary = [ticket for ticket in unseen if not printed[ticket].long]
    state.ticket_bag = rng.sample(ordinary, min(len(ordinary), view.ticket_deck))
    return state


def _on_the_board(position: Position, seat: int) -> Player:
    track, view, routes = position.track, position.view, position.routes_of[seat]
    shut = position.claimed
    for route in members(shut if len(view.players) < SEATS_FOR_BOTH_HALVES else routes):
        shut |= track.twin[route]
    stations = tuple(city for city, owner in enumerate(view.stations) if owner == seat)
    return Player(
        empty_pile(),
        track.every_route & ~shut,
        network_of(track, routes),
        routes,
        view.players[seat].trains,
        sum(ROUTE_POINTS[track.routes[route].length] for route in members(routes)),
        stations,
        borrowed=(None,) * len(stations),
    )


def _pile(odds: list[float], count: int, rng: random.Random) -> Pile:
    kinds = rng.choices(range(len(odds)), odds, k=count)
    return [kinds.count(kind) for kind in range(len(odds))]


def _deal_tickets(
    state: State, position: Position, seat: int, unseen: list[int], rng: random.Random
) -> None:
    """Those that the rival's track would serve. A Race shows the worth of each complete one."""
    player, printed, shown = (
        state.players[seat],
        position.board.tickets,
        position.view.players[seat],
    )
    ground, lateness = Ground.of(state, player), 1 - player.trains / state.track.rules.trains
    to_lay = dict.fromkeys(unseen, OUT_OF_REACH)
    for way in (way for ticket in unseen for way in ways(ground, (ticket,))):
        to_lay[way.ticket] = way.trains + STATION_TRAINS * way.stations

    def take(among: list[int]) -> int:
        among = among or unseen
        laid = [max(0, printed[t].points - to_lay[t]) * FOR_TRACK_LAID for t in among]
        left = [to_lay[t] * AGAINST_TRACK_TO_LAY * lateness for t in among]
        (ticket,) = rng.choices(among, [math.exp(a - b) for a, b in zip(laid, left, strict=True)])
        unseen.remove(ticket)
        return ticket

    worths = _completed(position, seat)
    complete = [take([t for t in unseen if printed[t].points == each]) for each in worths]
    race, count = state.mode == "race", shown.tickets - len(complete)
    others = [take([t for t in unseen if to_lay[t] or not race]) for _ in range(count)]
    player.tickets = (*complete, *others)
    player.offered = tuple(take([]) for _ in range(shown.offered))
    journeys.review(state, seat, [])
    if race:
        player.complete = tuple(complete)


def _completed(position: Position, seat: int) -> list[int | None]:
    worths = []
    for event in position.sight.events:
        if type(event) is events.TicketCompleted and event.seat == seat:
            worths.append(event.points)
        elif type(event) is events.TicketReopened and event.seat == seat:
            worths.remove(event.points)
    return worths


def _deal_cards(
    state: State, player: Player, count: int, odds: list[float], rng: random.Random
) -> None:
    routes = [
        route for way in ways(Ground.of(state, player), pending(player)) for route in way.routes
    ]
    short = Budget(state.track, empty_pile(), routes).short
    wanted = [kind for kind, cards in enumerate(short) for _ in range(cards)]
    picked = rng.sample(wanted, min(len(wanted), round(WANTED_CARDS * count)))
    player.hand = _pile(odds, count - len(picked), rng)
    for kind in picked:
        player.hand[kind] += 1
