"""The rules again, for legal moves only. A test holds them to the engine's.

They leave out offers, balanced dice, and the end of a game in which nobody can score.
"""

from bots.island.grandmaster.kernels import moves
from bots.island.grandmaster.kernels.compiling import Cards, entry, kernel
from bots.island.grandmaster.kernels.moves import CARD_BITS, COSTS, PLAY, key_of
from bots.island.grandmaster.kernels.pieces import (
    may_pave,
    points_shown,
    points_to_go,
    put_building,
    put_road,
)
from bots.island.grandmaster.kernels.records import (
    DISCARDING,
    FREE_PAVING,
    NOBODY,
    OVER,
    PAVING,
    PLACING,
    ROBBING,
    ROLLING,
    SPENDING,
    Game,
    Island,
)
from games.engines.island.components.board import ROADS
from games.engines.island.components.dev_cards import (
    KNIGHT,
    MONOPOLY,
    ROAD_BUILDING,
    VICTORY_POINT,
    YEAR_OF_PLENTY,
)
from games.engines.island.rules.awards import SMALLEST_LARGEST_ARMY
from games.engines.island.rules.development import FREE_ROADS
from games.engines.island.rules.robber import SHELTERED_POINTS

OUTCOMES = 13
"""An outcome is a total of the dice, or the kind of card that is drawn or stolen."""


@kernel
def total(cards: Cards) -> int:
    return int(cards[0] + cards[1] + cards[2] + cards[3] + cards[4])


@kernel
def take(game: Game, seat: int, kind: int, count: int) -> None:
    """From the bank."""
    game.hand[seat, kind] += count
    game.bank[kind] -= count


@entry
def odds(game: Game, move: int, outcome: int) -> float:
    """A move that leaves nothing to chance has the one outcome 0."""
    kind = move & 255
    if kind == moves.ROLL:
        return max(0, 6 - abs(7 - outcome)) / 36
    if kind == moves.BUY or (kind == moves.ROB and move >> 16 != NOBODY):
        bag = game.deck[:] if kind == moves.BUY else game.hand[move >> 16]
        return float(bag[outcome] / total(bag)) if outcome < 5 else 0.0
    return 1.0 if outcome == 0 else 0.0


@kernel
def _room_for_a_road(island: Island, game: Game) -> bool:
    edge = 0
    while edge < island.edges and not may_pave(island, game, game.turn, edge):
        edge += 1
    return bool(edge < island.edges)


@entry
def may_play(island: Island, game: Game, card: int) -> bool:
    held = game.cards[game.turn, card] > game.new_cards[card]
    if game.card_played or card == VICTORY_POINT or not held:
        return False
    if card == ROAD_BUILDING:
        return _room_for_a_road(island, game)
    return card != YEAR_OF_PLENTY or total(game.bank) > 0


@kernel
def sheltered(island: Island, game: Game, place: int) -> bool:
    """From the friendly robber, unless every other hex is too."""
    found = False
    for seat in range(island.seats):
        if island.friendly_robber and seat != game.turn and game.share[seat, place]:
            found |= points_shown(game, seat) <= SHELTERED_POINTS
    return found


@kernel
def _roll(island: Island, game: Game, number: int) -> None:
    game.rolled = True
    game.phase = ROBBING if number == 7 else SPENDING
    for seat in range(island.seats):
        if number == 7 and total(game.hand[seat]) > island.hand_limit:
            game.owed[seat], game.phase = total(game.hand[seat]) // 2, DISCARDING
    for kind in range(5):
        # A byte of claims for each seat.
        claims = demand = claimants = 0
        for place in range(island.hexes):
            pays = island.number[place] == number and island.resource[place] == kind
            for seat in range(island.seats if pays and place != game.robber else 0):
                claims += game.share[seat, place] << 8 * seat
                demand += game.share[seat, place]
        for seat in range(island.seats):
            claimants += claims >> 8 * seat & 255 > 0
        for seat in range(island.seats if claimants == 1 or demand <= game.bank[kind] else 0):
            take(game, seat, kind, min(claims >> 8 * seat & 255, game.bank[kind]))


@kernel
def _discard(island: Island, game: Game, seat: int, named: int) -> None:
    game.owed[seat], game.phase = 0, ROBBING
    for kind in range(5):
        take(game, seat, kind, -(named >> CARD_BITS * kind & 31))
    for other in range(island.seats):
        game.phase = DISCARDING if game.owed[other] else game.phase


@kernel
def _build(island: Island, game: Game, kind: int, place: int) -> None:
    seat = game.turn
    for resource in range(5 if game.phase == SPENDING else 0):
        take(game, seat, resource, -COSTS[kind, resource])
    if kind == moves.BUY:
        game.deck[place] -= 1
        game.cards[seat, place] += 1
        game.new_cards[place] += 1
    elif kind == moves.ROAD:
        put_road(island, game, seat, place)
    else:
        put_building(island, game, seat, place)
    if game.phase == PLACING:
        game.phase = PAVING
        for way in range(3 if game.settlements[seat] == 2 else 0):
            beside = island.hexes_at[place, way]
            if beside != NOBODY and island.pips[beside]:
                take(game, seat, island.resource[beside], 1)
    elif game.phase == PAVING:
        game.placed += 1
        game.phase = PLACING if game.placed < 2 * island.seats else ROLLING
        game.turn = max(0, min(game.placed, 2 * island.seats - 1 - game.placed))
    elif game.phase == FREE_PAVING:
        game.free_roads -= 1
        if game.free_roads == 0 or not _room_for_a_road(island, game):
            game.free_roads, game.phase = 0, SPENDING if game.rolled else ROLLING


@kernel
def _play(island: Island, game: Game, card: int, named: int) -> None:
    seat = game.turn
    game.cards[seat, card] -= 1
    game.card_played = True
    if card == KNIGHT:
        game.knights[seat] += 1
        game.phase, holder = ROBBING, game.largest_army
        to_beat = SMALLEST_LARGEST_ARMY - 1 if holder == NOBODY else game.knights[holder]
        if game.knights[seat] > to_beat:
            game.largest_army = seat
    elif card == ROAD_BUILDING:
        game.free_roads, game.phase = min(FREE_ROADS, ROADS - game.roads[seat]), FREE_PAVING
    elif card == MONOPOLY:
        for other in range(island.seats):
            haul = game.hand[other, named]
            game.hand[other, named] -= haul
            game.hand[seat, named] += haul
    else:
        for kind in range(5):
            take(game, seat, kind, named >> CARD_BITS * kind & 31)


@kernel
def _end_turn(island: Island, game: Game) -> None:
    for card in range(5):
        game.new_cards[card] = 0
    game.card_played = False
    game.short_turn = game.rolled = island.short_turn > 0 and not game.short_turn
    seats_on = island.short_turn if game.short_turn else 1 - island.short_turn
    game.turn = (game.turn + seats_on) % island.seats
    game.phase = SPENDING if game.short_turn else ROLLING


@entry
def apply(island: Island, game: Game, move: int, outcome: int) -> None:
    kind, first, rest, seat = move & 255, move >> 8 & 255, move >> 16, game.turn
    if kind <= moves.BUY:
        first = outcome if kind == moves.BUY else first
        _build(island, game, kind, first)
    elif kind == moves.END:
        _end_turn(island, game)
    elif kind == moves.ROLL:
        _roll(island, game, outcome)
    elif kind == moves.DISCARD:
        _discard(island, game, first, rest)
    elif kind == moves.ROB:
        game.robber, game.phase = first, SPENDING if game.rolled else ROLLING
        if rest != NOBODY:
            game.hand[rest, outcome] -= 1
            game.hand[seat, outcome] += 1
    elif kind == moves.BANK:
        take(game, seat, first, -game.rates[seat, first])
        take(game, seat, rest, 1)
    else:
        _play(island, game, kind - PLAY, rest)
    game.key += key_of(kind | first << 8)
    if points_to_go(island, game, game.turn) <= 0:
        game.winner, game.phase, game.free_roads = game.turn, OVER, 0
