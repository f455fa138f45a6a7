"""Roads, settlements and cities: paid for, or free in set-up and by road building."""

from accounts.words import say
from games.engines.chance import Chance
from games.engines.contract import Event, IllegalAction
from games.engines.island.actions import BuildCity, BuildRoad, BuildSettlement
from games.engines.island.components.resources import (
    CITY_COST,
    FREE,
    ROAD_COST,
    SETTLEMENT_COST,
    Cards,
    hand_over,
    require_cards,
)
from games.engines.island.events import CityBuilt, RoadBuilt, SettlementBuilt
from games.engines.island.rules import awards, bank_trade, placement, production, turns
from games.engines.island.state import Phase, Placed, State


def _price(state: State, cost: Cards) -> Cards:
    return cost if state.phase is Phase.MAIN else FREE


def check_road(state: State, seat: int, action: BuildRoad) -> None:
    player = state.players[seat]
    if not player.roads_left:
        raise IllegalAction(say("island.no_roads_left", "You have no roads left."))
    require_cards(player.hand, _price(state, ROAD_COST))
    placement.require_road_place(state, player, action.edge)


def build_road(state: State, seat: int, action: BuildRoad, chance: Chance) -> list[Event]:
    player = state.players[seat]
    paid = _price(state, ROAD_COST)
    hand_over(paid, player.hand, state.bank)
    put_road(state, seat, action.edge)
    events = [RoadBuilt(seat, action.edge, paid), *awards.measure_roads(state, [seat])]
    if state.phase is Phase.SET_UP_ROAD:
        events += turns.pass_set_up_on(state)
    elif state.phase is Phase.FREE_ROADS:
        state.free_roads -= 1
        if not (state.free_roads and placement.has_room_for_a_road(state, player)):
            state.free_roads = 0
            state.resume_turn()
    return events


def put_road(state: State, seat: int, edge: int) -> None:
    player = state.players[seat]
    player.roads |= 1 << edge
    player.road_ends |= state.geometry.end_masks[edge]
    state.roads |= 1 << edge
    state.latest = Placed(seat, "road", edge)


def check_settlement(state: State, seat: int, action: BuildSettlement) -> None:
    player = state.players[seat]
    if not player.settlements_left:
        raise IllegalAction(
            say(
                "island.no_settlements_left",
                "You have no settlements left. Building a city gives you one back.",
            )
        )
    require_cards(player.hand, _price(state, SETTLEMENT_COST))
    placement.require_settlement_place(state, player, action.vertex)


def build_settlement(
    state: State, seat: int, action: BuildSettlement, chance: Chance
) -> list[Event]:
    player, vertex = state.players[seat], action.vertex
    paid = _price(state, SETTLEMENT_COST)
    hand_over(paid, player.hand, state.bank)
    put_settlement(state, seat, vertex)
    reaching = [other for other, p in enumerate(state.players) if p.road_ends >> vertex & 1]
    events = [SettlementBuilt(seat, vertex, paid), *awards.measure_roads(state, reaching)]
    if state.phase is Phase.SET_UP_SETTLEMENT:
        state.phase = Phase.SET_UP_ROAD
        if player.settlements.bit_count() == 2:
            events.append(production.pay_starting_cards(state, seat, vertex))
    return events


def put_settlement(state: State, seat: int, vertex: int) -> None:
    player = state.players[seat]
    player.settlements |= 1 << vertex
    player.rates = bank_trade.best_rates(state.board, player.buildings)
    state.buildings |= 1 << vertex
    state.uncrowded &= ~(1 << vertex | state.geometry.neighbours[vertex])
    state.latest = Placed(seat, "settlement", vertex)


def check_city(state: State, seat: int, action: BuildCity) -> None:
    player = state.players[seat]
    if not player.cities_left:
        raise IllegalAction(say("island.no_cities_left", "You have no cities left."))
    require_cards(player.hand, CITY_COST)
    placement.require_city_place(player, action.vertex)


def build_city(state: State, seat: int, action: BuildCity, chance: Chance) -> list[Event]:
    hand_over(CITY_COST, state.players[seat].hand, state.bank)
    put_city(state, seat, action.vertex)
    return [CityBuilt(seat, action.vertex, CITY_COST)]


def put_city(state: State, seat: int, vertex: int) -> None:
    player = state.players[seat]
    player.settlements &= ~(1 << vertex)
    player.cities |= 1 << vertex
    state.latest = Placed(seat, "city", vertex)
