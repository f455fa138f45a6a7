"""The deck, the discards, the face-up row, and where unwanted tickets go."""

from collections.abc import Iterable

from games.engines.chance import Chance
from games.engines.contract import Event
from games.engines.railway.components.cards import CARDS, WILD, Card, empty_pile
from games.engines.railway.events import CardTurnedUp, DeckRebuilt, RowDiscarded
from games.engines.railway.state import State

ROW_SIZE = 5
TOO_MANY_WILDS = 3
MOST_REDEALS = 5


def can_deal(state: State) -> bool:
    return any(state.deck) or any(state.discards)


def deal(state: State, chance: Chance, events: list[Event]) -> int:
    if not any(state.deck):
        state.deck, state.discards = state.discards, empty_pile()
        events.append(DeckRebuilt(sum(state.deck)))
    card = chance.draw("card", state.deck)
    state.deck[card] -= 1
    return card


def refill_row(state: State, chance: Chance, events: list[Event]) -> None:
    """Follows every move that takes from the row or adds to the discards."""
    _fill_gaps(state, chance, events)
    for _ in range(MOST_REDEALS):
        if state.row.count(WILD) < TOO_MANY_WILDS or not _a_better_row_exists(state):
            return
        _discard_row(state, events)
        _fill_gaps(state, chance, events)


def return_tickets(state: State, tickets: Iterable[int]) -> None:
    """Under the deck, unless they were dealt beside a long ticket. That one may not come up again,
    and if it alone left the game, the deck's count would tell the table who had kept theirs."""
    if not (state.phase == "set_up" and state.track.long_tickets):
        state.ticket_queue += tickets


def row_by_name(state: State) -> tuple[Card | None, ...]:
    return tuple([None if card is None else CARDS[card] for card in state.row])


def _fill_gaps(state: State, chance: Chance, events: list[Event]) -> None:
    while None in state.row and can_deal(state):
        slot = state.row.index(None)
        state.row[slot] = card = deal(state, chance, events)
        events.append(CardTurnedUp(slot, CARDS[card]))


def _a_better_row_exists(state: State) -> bool:
    showing = sum(card not in (None, WILD) for card in state.row)
    return showing + sum(state.deck[:WILD]) + sum(state.discards[:WILD]) > ROW_SIZE - TOO_MANY_WILDS


def _discard_row(state: State, events: list[Event]) -> None:
    events.append(RowDiscarded(row_by_name(state)))
    for card in state.row:
        if card is not None:
            state.discards[card] += 1
    state.row = [None] * ROW_SIZE
