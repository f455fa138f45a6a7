"""Where each piece may go. Listing and judging both ask here, and nowhere else."""

from accounts.words import say
from games.engines.contract import IllegalAction
from games.engines.island.state import Phase, Player, State
from games.engines.masks import Mask, members


def road_starts(state: State, player: Player) -> Mask:
    """The vertices that a new road may lead on from."""
    if state.phase is Phase.SET_UP_ROAD:
        # The settlement just placed is the one that has no road yet.
        return player.settlements & ~player.road_ends
    return player.buildings | player.road_ends & ~state.buildings


def road_places(state: State, player: Player) -> Mask:
    edges, edges_at = 0, state.geometry.edges_at
    for vertex in members(road_starts(state, player)):
        edges |= edges_at[vertex]
    return edges & ~state.roads


def settlement_places(state: State, player: Player) -> Mask:
    if state.phase is Phase.SET_UP_SETTLEMENT:
        return state.uncrowded
    return state.uncrowded & player.road_ends


def city_places(player: Player) -> Mask:
    return player.settlements


def has_room_for_a_road(state: State, player: Player) -> bool:
    return bool(player.roads_left and road_places(state, player))


def has_room_to_build(state: State, player: Player) -> bool:
    """Whether the player has both a piece and a place for it, whatever their cards."""
    return bool(
        (player.cities_left and city_places(player))
        or (player.settlements_left and settlement_places(state, player))
        or has_room_for_a_road(state, player)
    )


# The masks above decide. The rest of this file only finds the words for a refusal.


def require_road_place(state: State, player: Player, edge: int) -> None:
    places = road_places(state, player)
    if edge in members(places):
        return
    if not places:
        raise IllegalAction(say("island.nowhere_for_road", "You have nowhere to build a road."))
    if edge not in state.geometry.edges:
        raise IllegalAction(say("island.no_such_edge", "There is no such edge on the island."))
    if state.roads >> edge & 1:
        raise IllegalAction(say("island.edge_taken", "There is already a road there."))
    if state.phase is Phase.SET_UP_ROAD:
        raise IllegalAction(
            say(
                "island.road_by_new_settlement",
                "This road must touch the settlement that you just placed.",
            )
        )
    if state.geometry.end_masks[edge] & player.road_ends:
        raise IllegalAction(
            say("island.road_blocked", "You can't build on past an opponent's building.")
        )
    raise IllegalAction(
        say("island.road_not_joined", "A road must join one of your roads or buildings.")
    )


def require_settlement_place(state: State, player: Player, vertex: int) -> None:
    places = settlement_places(state, player)
    if vertex in members(places):
        return
    if not places:
        raise IllegalAction(
            say(
                "island.nowhere_for_settlement",
                "Your roads reach no corner that is two steps from every building.",
            )
        )
    if vertex not in state.geometry.vertices:
        raise IllegalAction(say("island.no_such_corner", "There is no such corner on the island."))
    if state.buildings >> vertex & 1:
        raise IllegalAction(say("island.corner_taken", "There is already a building there."))
    if not state.uncrowded >> vertex & 1:
        raise IllegalAction(
            say("island.too_close", "That is too close: buildings stand at least two steps apart.")
        )
    raise IllegalAction(
        say("island.settlement_off_road", "A settlement must be on one of your roads.")
    )


def require_city_place(player: Player, vertex: int) -> None:
    if vertex not in members(city_places(player)):
        raise IllegalAction(
            say("island.city_needs_settlement", "A city must replace one of your settlements.")
        )
