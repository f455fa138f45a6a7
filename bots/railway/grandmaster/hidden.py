"""Guessing what a seat can't see, from all that it has seen. This needs no numba."""

import random
from collections import Counter

from msgspec import Struct

from bots.railway.grandmaster.suspects import Suspects
from bots.railway.master.counting import Count
from bots.railway.position import Position
from games.engines.railway import events
from games.engines.railway.components.cards import CARDS, KIND, Pile, empty_pile
from games.engines.railway.rules.tickets import OFFERED
from games.engines.railway.state import State


class Hidden(Struct, frozen=True):
    """The parts of a state that some seat can't see. The first three are by seat."""

    hands: list[Pile]
    tickets: list[tuple[int, ...]]
    offered: list[tuple[int, ...]]
    deck: Pile
    discards: Pile
    ticket_bag: list[int]
    ticket_queue: list[int]

    @classmethod
    def of(cls, state: State) -> "Hidden":
        """The truth, for whoever has it."""
        return cls(
            [player.hand for player in state.players],
            [player.tickets for player in state.players],
            [player.offered for player in state.players],
            state.deck,
            state.discards,
            state.ticket_bag,
            state.ticket_queue,
        )


def tickets_seen(position: Position) -> set[int]:
    """Those that it holds, is choosing from, or has put back."""
    seen = {*position.me.offered, *(held.ticket for held in position.me.tickets)}
    for event in position.sight.events:
        if isinstance(event, events.TicketsKept):
            seen.update(event.offered or ())
    return seen


class Guesser:
    """Every guess agrees with the counts on the table, even if the events tell only part of the
    game, as they do when it was opened in the middle."""

    def __init__(self, position: Position) -> None:
        self.position, self._count = position, Count(position)
        self._suspects = {
            rival: Suspects(position, rival, self._count.held[rival]) for rival in position.rivals
        }
        self._seen = tickets_seen(position)
        tickets, view = position.board.tickets, position.view
        drawn = OFFERED * len(view.players) + sum(
            event.count for event in position.sight.events if isinstance(event, events.TicketsDrawn)
        )
        self._in_bag = min(view.ticket_deck, max(0, sum(not t.long for t in tickets) - drawn))

    def guess(self, rng: random.Random) -> Hidden:
        hands, deck, discards = self._cards(rng)
        tickets, offered, bag, queue = self._tickets(rng)
        return Hidden(hands, tickets, offered, deck, discards, bag, queue)

    def _cards(self, rng: random.Random) -> tuple[list[Pile], Pile, Pile]:
        position, count, view = self.position, self._count, self.position.view
        shown = Counter(
            [*view.tunnel.revealed, *Counter(view.tunnel.paid).elements()] if view.tunnel else []
        )
        pool = [
            total - position.hand[kind] - position.row.count(kind) - shown[CARDS[kind]]
            for kind, total in enumerate(position.track.full_deck)
        ]
        hands = [empty_pile() for _ in view.players]
        hands[position.seat] = position.hand[:]
        deck, discards = empty_pile(), empty_pile()
        piles = [(hands[r], view.players[r].cards, count.held[r]) for r in position.rivals]
        discarded = count.discards[:]
        for card in view.tunnel.revealed if view.tunnel else ():
            discarded[KIND[card]] -= 1
        piles += [(discards, view.discards, discarded), (deck, view.deck, count.unseen())]
        for pile, size, known in piles:
            _deal(pile, size, pool, [min(pair) for pair in zip(known, pool, strict=True)], rng)
        for pile, size, _ in piles:
            _deal(pile, size, pool, pool, rng)
        return hands, deck, discards

    def _tickets(
        self, rng: random.Random
    ) -> tuple[list[tuple[int, ...]], list[tuple[int, ...]], list[int], list[int]]:
        position, players = self.position, self.position.view.players
        printed = position.board.tickets
        tickets: list[tuple[int, ...]] = [() for _ in players]
        offered = tickets[:]
        tickets[position.seat] = tuple(held.ticket for held in position.me.tickets)
        offered[position.seat] = position.me.offered
        free = set(range(len(printed))) - {*tickets[position.seat], *position.me.offered}
        # What it put back lies under the deck, where no rival can reach until the bag is empty.
        put_back = self._seen if self._in_bag else set()
        for rival in rng.sample(position.rivals, len(position.rivals)):
            tickets[rival] = self._suspects[rival].pick(free, put_back, rng)
            free -= set(tickets[rival])

        shuffled = sorted(rng.sample(sorted(free), len(free)), key=self._seen.__contains__)
        long = [ticket for ticket in shuffled if printed[ticket].long]
        rest = [ticket for ticket in shuffled if not printed[ticket].long]
        for rival in position.rivals:
            source = [long] * (players[rival].offered > OFFERED) + [rest] * OFFERED
            offered[rival] = tuple(
                (s or rest or long).pop(0) for s in source[: players[rival].offered]
            )
        bag, under = rest[: self._in_bag], rest[self._in_bag :]
        return tickets, offered, sorted(bag), under[: position.view.ticket_deck - len(bag)]


def _deal(pile: Pile, size: int, pool: Pile, among: Pile, rng: random.Random) -> None:
    """Moves cards from the pool, picked at random among some of it, until the pile is full."""
    cards = [kind for kind, count in enumerate(among) for _ in range(count)]
    wanted = size - sum(pile)
    for kind in cards if len(cards) <= wanted else rng.sample(cards, wanted):
        pile[kind] += 1
        pool[kind] -= 1
