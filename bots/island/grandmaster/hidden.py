"""Whole games that agree with all that one seat has seen. This needs no numba."""

import random

from msgspec.structs import replace

from bots.island.master.tracking import sample_hands
from bots.island.position import Position
from games.engines.island.components.dev_cards import VICTORY_POINT
from games.engines.island.events import CardBought, CardPlayed, TurnBegan
from games.engines.island.state import State

STAYS_UNPLAYED = (0.55, 1.0, 0.45, 0.4, 0.7)
"""By kind of development card, the chance that it stays in a hand through a turn."""
LONGEST_WAIT = 5
"""A card that has been kept for this many turns is being saved, and more of them say nothing."""


def _waits(position: Position) -> list[list[int]]:
    """For each card in each hand, how many of its owner's turns have passed in which they could
    have played a card and didn't."""
    waits: list[list[int]] = [[] for _ in position.view.players]
    playable: list[int] = []
    ready = 0
    for event in position.events:
        if type(event) is TurnBegan:
            playable[:ready] = [wait + 1 for wait in playable[:ready]]
            playable = waits[event.seat]
            ready = len(playable)
        elif type(event) is CardBought:
            waits[event.seat].append(0)
        elif type(event) is CardPlayed:
            # The newest that could be played is the likeliest to have been.
            del waits[event.seat][max(0, ready - 1) : max(1, ready)]
            ready = 0
    held = [player.dev_cards for player in position.view.players]
    return [(each + [0] * count)[:count] for each, count in zip(waits, held, strict=True)]


def sample_states(position: Position, count: int, rng: random.Random) -> list[State]:
    """Rivals' hands follow what the table saw change hands. Their development cards come from
    those unseen, and one that has long gone unplayed is likelier to be a point.

    The states have no offers, tallies or options, and no card of a rival's counts as new.
    """
    seen = position.seen_state()
    unseen, waits = position.unseen_dev_cards(), _waits(position)
    cards = [(seat, wait) for seat in position.rivals for wait in waits[seat]]
    deals, states = sample_hands(position, count, rng), []
    for number in range(count):
        state = replace(seen.copy(), deck=unseen.copy())
        for seat, hand in deals[number % len(deals)].items():
            state.players[seat].hand = list(hand)
        for seat, wait in rng.sample(cards, len(cards)):
            _deal_card(state, seat, wait, rng)
        states.append(state)
    return states


def _deal_card(state: State, seat: int, wait: int, rng: random.Random) -> None:
    odds = [
        left * stays ** min(wait, LONGEST_WAIT)
        for left, stays in zip(state.deck, STAYS_UNPLAYED, strict=True)
    ]
    # With the target they would have won, unless it came to them in another's turn.
    if state.points(seat) + 1 >= state.board.target:
        odds[VICTORY_POINT] *= 1e-9
    (kind,) = rng.choices(range(len(odds)), odds)
    state.deck[kind] -= 1
    state.players[seat].dev_cards[kind] += 1
