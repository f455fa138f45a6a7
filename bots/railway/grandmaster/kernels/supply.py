"""The rules of the deck, the row and the tickets. Chance is drawn just as the engine draws it."""

from bots.railway.grandmaster.kernels.compiling import Ints, kernel
from bots.railway.grandmaster.kernels.records import KINDS, NONE, Game
from games.engines.railway.components.cards import WILD
from games.engines.railway.rules.supply import MOST_REDEALS, ROW_SIZE, TOO_MANY_WILDS
from games.engines.railway.rules.tickets import OFFERED

# Park and Miller's generator, whose products fit in 64 bits.
MULTIPLIER, MODULUS = 48271, 2**31 - 1


@kernel
def roll(game: Game) -> float:
    game.dice = game.dice * MULTIPLIER % MODULUS
    return game.dice / MODULUS


@kernel
def total(pile: Ints) -> int:
    cards = 0
    for kind in range(KINDS):
        cards += pile[kind]
    return cards


@kernel
def can_deal(game: Game) -> bool:
    return total(game.deck) + total(game.discards) > 0


@kernel
def deal(game: Game, viewer: int) -> int:
    """To one seat's eyes, or with `NONE` to everyone's."""
    if total(game.deck) == 0:
        game.reshuffled = 1
        for kind in range(KINDS):
            game.deck[kind], game.discards[kind] = game.discards[kind], 0
            for seat in range(game.seats):
                game.unseen[seat, kind] = game.deck[kind]
    card, depth = 0, int(roll(game) * total(game.deck))
    while depth >= game.deck[card]:
        depth -= game.deck[card]
        card += 1
    game.deck[card] -= 1
    for seat in range(game.seats):
        game.unseen[seat, card] -= viewer in (NONE, seat)
    return card


@kernel
def spend(game: Game, kind: int, cards: int) -> None:
    seat = game.turn
    game.hand[seat, kind] -= cards
    game.cards[seat] -= cards
    game.discards[kind] += cards
    known = min(cards, game.shown[seat, kind])
    game.shown[seat, kind] -= known
    for rival in range(game.seats):
        if rival != seat and not game.reshuffled:
            game.unseen[rival, kind] -= cards - known


@kernel
def in_row(game: Game, kind: int) -> int:
    cards = 0
    for slot in range(ROW_SIZE):
        cards += game.row[slot] == kind
    return cards


@kernel
def refill_row(game: Game) -> None:
    for redeals in range(MOST_REDEALS + 1):
        for slot in range(ROW_SIZE):
            if game.row[slot] == NONE and can_deal(game):
                game.row[slot] = deal(game, NONE)
        wilds = in_row(game, WILD)
        if wilds < TOO_MANY_WILDS or redeals == MOST_REDEALS:
            return
        colored = ROW_SIZE - wilds - in_row(game, NONE)
        colored += total(game.deck) + total(game.discards) - game.deck[WILD] - game.discards[WILD]
        if colored <= ROW_SIZE - TOO_MANY_WILDS:
            return
        for slot in range(ROW_SIZE):
            if game.row[slot] != NONE:
                game.discards[game.row[slot]] += 1
            game.row[slot] = NONE


@kernel
def offer_tickets(game: Game) -> None:
    seat = game.turn
    game.offers[seat] = min(OFFERED, game.in_bag + game.queued)
    for index in range(game.offers[seat]):
        if game.in_bag:
            ticket = _pulled(game.bag, game.in_bag, int(roll(game) * game.in_bag))
            game.in_bag -= 1
        else:
            ticket = _pulled(game.queue, game.queued, 0)
            game.queued -= 1
        game.offered[seat, index] = ticket
        game.seen[seat, ticket] = 1


@kernel
def _pulled(tickets: Ints, count: int, place: int) -> int:
    ticket: int = tickets[place]
    for later in range(place + 1, count):
        tickets[later - 1] = tickets[later]
    return ticket
