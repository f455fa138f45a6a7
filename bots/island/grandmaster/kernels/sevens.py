"""What to discard, and where to send the robber, by the network alone."""

import math

from bots.island.grandmaster.kernels.compiling import entry, kernel
from bots.island.grandmaster.kernels.mind import Mind
from bots.island.grandmaster.kernels.moves import CARD_BITS, DISCARD, NO_MOVE, ROB, move_of
from bots.island.grandmaster.kernels.network import appraise, glance, strength
from bots.island.grandmaster.kernels.records import NOBODY, ROLLING, SPENDING, Game
from bots.island.grandmaster.kernels.rules import sheltered, total


@entry
def best_discard(mind: Mind, game: Game, seat: int) -> int:
    glance(mind, game, True)
    hand, kept, best, move = game.hand[seat], mind.hand, -1.0, NO_MOVE
    mind.glance.game.owed[seat] = 0
    for way in range((hand[0] + 1) * (hand[1] + 1) * (hand[2] + 1) * (hand[3] + 1)):
        for kind in range(4):
            way, kept[kind] = divmod(way, hand[kind] + 1)
        kept[4] = 0
        kept[4] = total(hand) - game.owed[seat] - total(kept)
        if 0 <= kept[4] <= hand[4]:
            worth, gone = strength(mind, mind.glance, seat, kept, False), 0
            for kind in range(5):
                gone |= hand[kind] - kept[kind] << CARD_BITS * kind
            if worth > best:
                best, move = worth, move_of(DISCARD, seat, gone)
    return move


@kernel
def _price_thefts(mind: Mind, thief: int) -> None:
    """For each victim, what a theft multiplies the thief's strength by, and what their own."""
    seen, hands = mind.glance, mind.glance.game.hand
    for victim in range(mind.island.seats):
        held = total(hands[victim])
        mind.loot[victim, 0] = mind.loot[victim, 1] = 0
        for kind in range(5):
            for side in range(2 if hands[victim, kind] and victim != thief else 0):
                seat, change, share = (
                    (thief, victim)[side],
                    1 - 2 * side,
                    hands[victim, kind] / held,
                )
                hands[seat, kind] += change
                after = strength(mind, seen, seat, hands[seat], False)
                hands[seat, kind] -= change
                mind.loot[victim, side] += share * after / seen.strength[seat]


@entry
def best_robbery(mind: Mind, game: Game) -> int:
    island, seen, thief, phase = mind.island, mind.glance, game.turn, game.phase
    game.phase = SPENDING if game.rolled else ROLLING
    glance(mind, game, True)
    game.phase = phase
    _price_thefts(mind, thief)
    best, move = -math.inf, NO_MOVE
    for place in range(island.hexes):
        if place == game.robber:
            continue
        seen.game.robber, whole, anybody = place, 0.0, False
        for seat in range(island.seats):
            mind.tally[seat] = seen.strength[seat]
            if game.share[seat, place] or game.share[seat, game.robber]:
                appraise(mind, seen, seat)
                mind.tally[seat] = strength(mind, seen, seat, game.hand[seat], False)
            whole += mind.tally[seat] * (seat != thief)
        for victim in range(island.seats - 1, NOBODY - 1, -1):
            if victim == NOBODY:
                lead = -math.inf if anybody else mind.tally[thief] / whole
            elif game.share[victim, place] and mind.loot[victim, 0]:
                rivals = whole + mind.tally[victim] * (mind.loot[victim, 1] - 1)
                lead, anybody = mind.tally[thief] * mind.loot[victim, 0] / rivals, True
            else:
                continue
            # Between 0 and 1, so that a sheltered hex comes after every other.
            worth = lead / (1 + abs(lead)) - sheltered(island, game, place)
            if worth > best:
                best, move = worth, move_of(ROB, place, victim)
    return move
