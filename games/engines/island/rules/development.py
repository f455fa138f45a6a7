"""Buying and playing development cards."""

from accounts.words import say
from games.engines.chance import Chance
from games.engines.contract import Event, IllegalAction
from games.engines.island.actions import (
    BuyCard,
    IslandAction,
    PlayKnight,
    PlayMonopoly,
    PlayRoadBuilding,
    PlayYearOfPlenty,
)
from games.engines.island.components.dev_cards import (
    DEV_CARDS,
    KNIGHT,
    MONOPOLY,
    ROAD_BUILDING,
    YEAR_OF_PLENTY,
)
from games.engines.island.components.resources import (
    DEV_CARD_COST,
    KIND_OF,
    KINDS,
    RESOURCES,
    Cards,
    hand_over,
    require_cards,
    require_in_bank,
)
from games.engines.island.events import CardBought, CardPlayed, MonopolyTaken, PlentyTaken
from games.engines.island.rules import awards, placement, robber
from games.engines.island.state import Phase, Player, State

FREE_ROADS = 2
PLENTY = 2
NOT_HELD = {
    KNIGHT: say("island.no_knight", "You have no knight card."),
    ROAD_BUILDING: say("island.no_road_building", "You have no road building card."),
    YEAR_OF_PLENTY: say("island.no_year_of_plenty", "You have no year of plenty card."),
    MONOPOLY: say("island.no_monopoly", "You have no monopoly card."),
}


def check_buy(state: State, seat: int, action: BuyCard) -> None:
    if not any(state.deck):
        raise IllegalAction(say("island.no_dev_cards_left", "There are no development cards left."))
    require_cards(state.players[seat].hand, DEV_CARD_COST)


def buy(state: State, seat: int, action: BuyCard, chance: Chance) -> list[Event]:
    player = state.players[seat]
    kind = chance.draw("dev_card", state.deck)
    hand_over(DEV_CARD_COST, player.hand, state.bank)
    state.deck[kind] -= 1
    player.dev_cards[kind] += 1
    state.new_dev_cards = tuple(new + (k == kind) for k, new in enumerate(state.new_dev_cards))
    return [CardBought(seat, DEV_CARD_COST, DEV_CARDS[kind])]


def playable(state: State, player: Player) -> list[int]:
    """The kinds of card that the active player can play, at a moment for playing one."""
    kinds: list[int] = []
    if state.card_played or not any(player.dev_cards):
        return kinds
    held, new = player.dev_cards, state.new_dev_cards
    if held[KNIGHT] > new[KNIGHT]:
        kinds.append(KNIGHT)
    if held[ROAD_BUILDING] > new[ROAD_BUILDING] and placement.has_room_for_a_road(state, player):
        kinds.append(ROAD_BUILDING)
    if held[YEAR_OF_PLENTY] > new[YEAR_OF_PLENTY] and any(state.bank):
        kinds.append(YEAR_OF_PLENTY)
    if held[MONOPOLY] > new[MONOPOLY]:
        kinds.append(MONOPOLY)
    return kinds


def plays(state: State, player: Player) -> list[IslandAction]:
    actions: list[IslandAction] = []
    for kind in playable(state, player):
        if kind == KNIGHT:
            actions.append(PlayKnight())
        elif kind == ROAD_BUILDING:
            actions.append(PlayRoadBuilding())
        elif kind == YEAR_OF_PLENTY:
            actions.append(PlayYearOfPlenty(_scarcest_cards(state, player)))
        else:
            actions += map(PlayMonopoly, RESOURCES)
    return actions


def _plenty_due(state: State) -> int:
    return min(PLENTY, sum(state.bank))


def _scarcest_cards(state: State, player: Player) -> Cards:
    taken = [0] * 5
    for _ in range(_plenty_due(state)):
        stocked = (kind for kind in KINDS if state.bank[kind] > taken[kind])
        taken[min(stocked, key=lambda kind: player.hand[kind] + taken[kind])] += 1
    return Cards(*taken)


def _require_playable(state: State, seat: int, kind: int) -> None:
    player = state.players[seat]
    if kind in playable(state, player):
        return
    if state.card_played:
        raise IllegalAction(
            say(
                "island.card_already_played",
                "You have already played a development card this turn.",
            )
        )
    if not player.dev_cards[kind]:
        raise IllegalAction(NOT_HELD[kind])
    if player.dev_cards[kind] == state.new_dev_cards[kind]:
        raise IllegalAction(
            say("island.card_just_bought", "You can't play a card on the turn that you bought it.")
        )
    if kind == YEAR_OF_PLENTY:
        raise IllegalAction(say("island.bank_is_empty", "The bank is empty."))
    raise IllegalAction(
        say("island.nowhere_for_road", "You have nowhere to build a road.")
        if player.roads_left
        else say("island.no_roads_left", "You have no roads left.")
    )


def _spend(state: State, seat: int, kind: int) -> CardPlayed:
    player = state.players[seat]
    player.dev_cards[kind] -= 1
    player.tally.dev_cards_played += 1
    state.card_played = True
    return CardPlayed(seat, DEV_CARDS[kind])


def check_knight(state: State, seat: int, action: PlayKnight) -> None:
    _require_playable(state, seat, KNIGHT)


def play_knight(state: State, seat: int, action: PlayKnight, chance: Chance) -> list[Event]:
    state.players[seat].knights += 1
    state.phase = Phase.ROBBER
    return [_spend(state, seat, KNIGHT), *awards.count_armies(state)]


def check_road_building(state: State, seat: int, action: PlayRoadBuilding) -> None:
    _require_playable(state, seat, ROAD_BUILDING)


def play_road_building(
    state: State, seat: int, action: PlayRoadBuilding, chance: Chance
) -> list[Event]:
    state.free_roads = min(FREE_ROADS, state.players[seat].roads_left)
    state.phase = Phase.FREE_ROADS
    return [_spend(state, seat, ROAD_BUILDING)]


def check_year_of_plenty(state: State, seat: int, action: PlayYearOfPlenty) -> None:
    _require_playable(state, seat, YEAR_OF_PLENTY)
    due = _plenty_due(state)
    if sum(action.cards.counts) != due:
        raise IllegalAction(
            say("island.choose_two_cards", "Choose two cards.")
            if due == PLENTY
            else say("island.take_last_card", "Take the bank's last card.")
        )
    require_in_bank(state.bank, action.cards)


def play_year_of_plenty(
    state: State, seat: int, action: PlayYearOfPlenty, chance: Chance
) -> list[Event]:
    hand_over(action.cards, state.bank, state.players[seat].hand)
    return [_spend(state, seat, YEAR_OF_PLENTY), PlentyTaken(seat, action.cards)]


def check_monopoly(state: State, seat: int, action: PlayMonopoly) -> None:
    _require_playable(state, seat, MONOPOLY)


def play_monopoly(state: State, seat: int, action: PlayMonopoly, chance: Chance) -> list[Event]:
    player, kind = state.players[seat], KIND_OF[action.resource]
    taken = tuple(0 if other is player else other.hand[kind] for other in state.players)
    for other, count in zip(state.players, taken, strict=True):
        robber.take(player, other, kind, count)
    return [_spend(state, seat, MONOPOLY), MonopolyTaken(seat, action.resource, taken)]
