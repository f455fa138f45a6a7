"""A seven: the discards, and then the robber, whom a knight moves too."""

from accounts.words import say, say_count
from games.engines.chance import Chance
from games.engines.contract import Event, IllegalAction
from games.engines.island.actions import Discard, MoveRobber
from games.engines.island.components.resources import (
    FREE,
    KINDS,
    RESOURCES,
    Cards,
    hand_over,
    require_cards,
)
from games.engines.island.events import CardStolen, Discarded, DiscardsOwed, RobberMoved
from games.engines.island.state import Phase, Player, State

SHELTERED_POINTS = 2


def demand_discards(state: State) -> list[Event]:
    for player in state.players:
        held = sum(player.hand)
        player.discard = held // 2 if held > state.board.hand_limit else 0
    owed = tuple(player.discard for player in state.players)
    state.phase = Phase.DISCARD if any(owed) else Phase.ROBBER
    return [DiscardsOwed(owed)] if any(owed) else []


def suggested_discard(player: Player, wanted: Cards = FREE) -> Discard:
    """From the tallest piles, once as many sets of what is `wanted` are put by as can be kept."""
    kept, gone = player.hand.copy(), [0] * 5
    sets = max(1, (sum(kept) - player.discard) // max(1, sum(wanted.counts)))
    for _ in range(player.discard):
        spare = [held - sets * each for held, each in zip(kept, wanted.counts, strict=True)]
        tallest = max((kind for kind in KINDS if kept[kind]), key=spare.__getitem__)
        kept[tallest] -= 1
        gone[tallest] += 1
    return Discard(Cards(*gone))


def check_discard(state: State, seat: int, action: Discard) -> None:
    player = state.players[seat]
    if not player.discard:
        raise IllegalAction(say("island.nothing_to_discard", "You have nothing to discard."))
    if sum(action.cards.counts) != player.discard:
        raise IllegalAction(
            say_count(
                "island.discard_exactly",
                "Choose exactly {count} card to discard.",
                "Choose exactly {count} cards to discard.",
                player.discard,
            )
        )
    require_cards(player.hand, action.cards)


def discard(state: State, seat: int, action: Discard, chance: Chance) -> list[Event]:
    player = state.players[seat]
    hand_over(action.cards, player.hand, state.bank)
    player.tally.resources_discarded += player.discard
    player.discard = 0
    if not any(other.discard for other in state.players):
        state.phase = Phase.ROBBER
    return [Discarded(seat, action.cards)]


def destinations(state: State, seat: int) -> list[int]:
    elsewhere = [h for h in state.geometry.hexes if h != state.robber]
    if not state.options.friendly_robber:
        return elsewhere
    sheltered = 0
    for other, player in enumerate(state.players):
        if other != seat and state.public_points(other) <= SHELTERED_POINTS:
            sheltered |= player.buildings
    return [h for h in elsewhere if not state.geometry.hex_masks[h] & sheltered] or elsewhere


def targets(state: State, seat: int) -> list[MoveRobber]:
    """Each place for the robber, with each opponent who can be robbed there."""
    robbable = [
        (other, player.buildings)
        for other, player in enumerate(state.players)
        if other != seat and any(player.hand)
    ]
    moves, corners = [], state.geometry.hex_masks
    for h in destinations(state, seat):
        nobody = True
        for other, buildings in robbable:
            if buildings & corners[h]:
                moves.append(MoveRobber(h, other))
                nobody = False
        if nobody:
            moves.append(MoveRobber(h, None))
    return moves


def check_move(state: State, seat: int, action: MoveRobber) -> None:
    victims = [move.victim for move in targets(state, seat) if move.hex == action.hex]
    if action.victim in victims:
        return
    if action.hex not in state.geometry.hexes:
        raise IllegalAction(say("island.robber_off_island", "The robber must stay on the island."))
    if action.hex == state.robber:
        raise IllegalAction(say("island.robber_must_move", "The robber must move to another hex."))
    if not victims:
        raise IllegalAction(
            say_count(
                "island.friendly_robber",
                "The friendly robber keeps away from players with {count} point or fewer.",
                "The friendly robber keeps away from players with {count} points or fewer.",
                SHELTERED_POINTS,
            )
        )
    if action.victim is None:
        raise IllegalAction(say("island.choose_victim", "Choose a player to rob."))
    raise IllegalAction(
        say(
            "island.bad_victim",
            "You can only rob an opponent who has a building there and holds a card.",
        )
    )


def move(state: State, seat: int, action: MoveRobber, chance: Chance) -> list[Event]:
    events: list[Event] = [RobberMoved(seat, state.robber, action.hex)]
    state.robber = action.hex
    if action.victim is not None:
        thief, victim = state.players[seat], state.players[action.victim]
        kind = chance.draw("stolen", victim.hand)
        take(thief, victim, kind, 1)
        events.append(CardStolen(seat, action.victim, RESOURCES[kind]))
    state.resume_turn()
    return events


def take(thief: Player, victim: Player, kind: int, count: int) -> None:
    victim.hand[kind] -= count
    victim.tally.resources_lost += count
    thief.hand[kind] += count
    thief.tally.resources_stolen += count
