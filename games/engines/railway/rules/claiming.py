"""Claiming a route. What a tunnel adds is in `tunnels.py`."""

from accounts.words import say, say_count
from games.engines.chance import Chance
from games.engines.contract import Event, IllegalAction
from games.engines.masks import members
from games.engines.railway.actions import ClaimRoute
from games.engines.railway.components import payment
from games.engines.railway.components.cards import WILD
from games.engines.railway.components.payment import Payment
from games.engines.railway.events import RouteClaimed
from games.engines.railway.map import LONGEST_ROUTE, ROUTE_POINTS
from games.engines.railway.rules import journeys, supply, turns
from games.engines.railway.state import Player, State

SEATS_FOR_BOTH_HALVES = 4


def legal(state: State, player: Player) -> list[ClaimRoute]:
    hand, track = player.hand, state.track
    most, wilds = min(player.trains, LONGEST_ROUTE), hand[WILD]
    affordable = 0
    for bought_by, held in zip(track.bought_by, hand, strict=False):
        affordable |= bought_by[held + wilds if held + wilds < most else most]
    affordable &= track.sailed_with[wilds if wilds < most else most]

    claims = []
    for index in members(affordable & player.open_routes):
        route = track.routes[index]
        if route.color != "grey":
            color = route.color
        elif route.tunnel:  # The largest set has the most to spare for extra cards.
            color = payment.richest_color(hand)
        else:
            color = payment.thriftiest_color(hand, route.length - route.ferry)
        paid = payment.sparing_wilds(hand, route.length, color, route.ferry)
        claims.append(ClaimRoute(index, *paid))
    return claims


def check(state: State, player: Player, action: ClaimRoute) -> None:
    track = state.track
    if not 0 <= action.route < len(track.routes):
        raise IllegalAction(say("railway.no_such_route", "There is no such route."))
    route = track.routes[action.route]
    if state.route_owners[action.route] is not None:
        name = track.name_of(action.route)
        raise IllegalAction(say("railway.route_taken", "{route} is already claimed.", route=name))
    if player.routes & track.twin[action.route]:
        raise IllegalAction(
            say("railway.both_halves", "You can't own both halves of a double route.")
        )
    if not player.open_routes >> action.route & 1:
        raise IllegalAction(
            say(
                "railway.twin_closed",
                "With 2 or 3 players, only one half of a double route can be claimed.",
            )
        )
    if player.trains < route.length:
        raise IllegalAction(
            say_count(
                "railway.need_trains",
                "That route takes {count} trains, and you have {held}.",
                "That route takes {count} trains, and you have {held}.",
                route.length,
                held=player.trains,
            )
        )
    payment.check_payment(
        player.hand, route.length, route.color, action.color, action.wilds, route.ferry
    )


def alternatives(state: State, player: Player, action: ClaimRoute) -> list[ClaimRoute]:
    route = state.track.routes[action.route]
    return [
        ClaimRoute(action.route, way.color, way.wilds)
        for way in payment.ways_to_pay(player.hand, route.length, route.color, route.ferry)
        if way != Payment.of(route.length, action.color, action.wilds)
    ]


def take_payment(state: State, action: ClaimRoute) -> Payment:
    paid = Payment.of(state.track.routes[action.route].length, action.color, action.wilds)
    paid.take_from(state.players[state.turn].hand)
    return paid


def build(state: State, index: int, paid: Payment, chance: Chance, events: list[Event]) -> None:
    """Finish a claim whose cards have left the hand."""
    seat, track = state.turn, state.track
    player, route = state.players[seat], track.routes[index]
    points = ROUTE_POINTS[route.length]

    paid.add_to(state.discards)
    state.route_owners[index] = seat
    player.routes |= 1 << index
    player.trains -= route.length
    player.route_points += points
    player.network = journeys.joined(player.network, route.a, route.b)
    _close(state, player, index)
    events.append(RouteClaimed(seat, index, paid.cards(), points if state.mode == "race" else None))

    journeys.review(state, seat, events)
    for rival, other in enumerate(state.players):
        if rival != seat and (route.a in other.stations or route.b in other.stations):
            journeys.review(state, rival, events)
    supply.refill_row(state, chance, events)
    turns.end_turn(state, events)


def _close(state: State, owner: Player, route: int) -> None:
    for player in state.players:
        player.open_routes &= ~(1 << route)
        if player is owner or len(state.players) < SEATS_FOR_BOTH_HALVES:
            player.open_routes &= ~state.track.twin[route]
