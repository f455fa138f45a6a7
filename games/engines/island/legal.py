"""Who is awaited, and what each of them can do."""

from collections.abc import Callable, Sequence

from games.engines.island.actions import (
    BuildCity,
    BuildRoad,
    BuildSettlement,
    BuyCard,
    EndTurn,
    IslandAction,
    MoveRobber,
    Roll,
)
from games.engines.island.components.resources import (
    CITY_COST,
    DEV_CARD_COST,
    ROAD_COST,
    SETTLEMENT_COST,
    covers,
)
from games.engines.island.rules import bank_trade, development, placement, player_trade, robber
from games.engines.island.state import Phase, Player, State
from games.engines.masks import members


def awaited(state: State) -> Sequence[int]:
    if state.phase is Phase.DISCARD:
        return [seat for seat, player in enumerate(state.players) if player.discard]
    if state.offers:
        return [*sorted({seat for offer in state.offers for seat in offer.waiting}), state.turn]
    return () if state.phase is Phase.OVER else (state.turn,)


def legal(state: State, seat: int) -> Sequence[IslandAction]:
    player = state.players[seat]
    if player.discard:
        return [robber.suggested_discard(player)]
    if seat != state.turn:
        return player_trade.answers_open_to(state, seat)
    return _IN_PHASE[state.phase](state, player)


def default(state: State, seat: int) -> IslandAction:
    """Spends nothing and agrees to nothing: each list begins with its most passive action."""
    actions = legal(state, seat)
    if state.phase is Phase.SET_UP_SETTLEMENT:
        places = members(state.uncrowded)
        return BuildSettlement(max(places, key=lambda vertex: state.board.vertices[vertex].pips))
    own, corners = state.players[seat].buildings, state.geometry.hex_masks
    harmless = (a for a in actions if isinstance(a, MoveRobber) and not corners[a.hex] & own)
    return next(harmless, actions[0])


def _roads(state: State, player: Player) -> list[IslandAction]:
    return list(map(BuildRoad, members(placement.road_places(state, player))))


def _settlements(state: State, player: Player) -> list[IslandAction]:
    return list(map(BuildSettlement, members(placement.settlement_places(state, player))))


def _before_the_roll(state: State, player: Player) -> list[IslandAction]:
    return [Roll(), *development.plays(state, player)]


def _after_the_roll(state: State, player: Player) -> list[IslandAction]:
    hand = player.hand
    actions = [EndTurn(), *development.plays(state, player), *bank_trade.affordable(state, player)]
    if covers(hand, ROAD_COST) and player.roads_left:
        actions += _roads(state, player)
    if covers(hand, SETTLEMENT_COST) and player.settlements_left:
        actions += _settlements(state, player)
    if covers(hand, CITY_COST) and player.cities_left:
        actions += map(BuildCity, members(placement.city_places(player)))
    if covers(hand, DEV_CARD_COST) and any(state.deck):
        actions.append(BuyCard())
    if state.offers:
        actions += player_trade.ways_to_close(state, state.turn)
    return actions


_IN_PHASE: dict[Phase, Callable[[State, Player], Sequence[IslandAction]]] = {
    Phase.SET_UP_SETTLEMENT: _settlements,
    Phase.SET_UP_ROAD: _roads,
    Phase.ROLL: _before_the_roll,
    Phase.DISCARD: lambda state, player: (),
    Phase.ROBBER: lambda state, player: robber.targets(state, state.turn),
    Phase.FREE_ROADS: _roads,
    Phase.MAIN: _after_the_roll,
    Phase.OVER: lambda state, player: (),
}
