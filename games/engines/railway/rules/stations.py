"""Placing a station. What it borrows is in `journeys.py`."""

from accounts.words import say
from games.engines.chance import Chance
from games.engines.contract import Event, IllegalAction
from games.engines.railway.actions import PlaceStation
from games.engines.railway.components import payment
from games.engines.railway.components.cards import WILD
from games.engines.railway.components.payment import Payment
from games.engines.railway.events import StationPlaced
from games.engines.railway.rules import journeys, supply, turns
from games.engines.railway.state import Player, State


def left(state: State, player: Player) -> int:
    return state.track.rules.stations - len(player.stations)


def cost(player: Player) -> int:
    """In cards, of the player's next station."""
    return len(player.stations) + 1


def legal(state: State, player: Player) -> list[PlaceStation]:
    hand, cards = player.hand, cost(player)
    if not left(state, player) or max(hand[:WILD]) + hand[WILD] < cards:
        return []
    color, wilds = payment.sparing_wilds(hand, cards, payment.thriftiest_color(hand, cards))
    return [
        PlaceStation(city, color, wilds)
        for city, owner in enumerate(state.station_owners)
        if owner is None
    ]


def check(state: State, player: Player, action: PlaceStation) -> None:
    cities = state.track.board.cities
    if not state.track.rules.stations:
        raise IllegalAction(say("railway.stations_off", "This game is played without stations."))
    if not 0 <= action.city < len(cities):
        raise IllegalAction(say("railway.no_such_city", "There is no such city."))
    if not left(state, player):
        raise IllegalAction(say("railway.no_stations_left", "You have no stations left."))
    if state.station_owners[action.city] is not None:
        city = cities[action.city].name
        raise IllegalAction(say("railway.city_taken", "{city} already has a station.", city=city))
    payment.check_payment(player.hand, cost(player), "grey", action.color, action.wilds)


def alternatives(player: Player, action: PlaceStation) -> list[PlaceStation]:
    return [
        PlaceStation(action.city, way.color, way.wilds)
        for way in payment.ways_to_pay(player.hand, cost(player), "grey")
        if way != Payment.of(cost(player), action.color, action.wilds)
    ]


def place(state: State, action: PlaceStation, chance: Chance, events: list[Event]) -> None:
    seat = state.turn
    player = state.players[seat]
    paid = Payment.of(cost(player), action.color, action.wilds)
    paid.take_from(player.hand)
    paid.add_to(state.discards)
    state.station_owners[action.city] = seat
    player.stations += (action.city,)
    player.borrowed += (None,)
    events.append(StationPlaced(seat, action.city, paid.cards()))

    journeys.review(state, seat, events)
    supply.refill_row(state, chance, events)
    turns.end_turn(state, events)
