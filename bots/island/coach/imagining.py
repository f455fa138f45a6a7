"""A whole state from one seat's sight, with a guess at the cards that it can't see."""

import random

from msgspec.structs import replace

from bots.island.master.tracking import sample_hands
from bots.island.position import Position
from games.engines.island.components.dev_cards import VICTORY_POINT
from games.engines.island.rules.player_trade import OFFERS_PER_TURN
from games.engines.island.state import State
from games.engines.sight import Sight

UNPLAYED_IS_A_POINT = 2.5
"""How much likelier a card is to be a victory point, for not having been played."""


def imagine(sight: Sight, rng: random.Random) -> State:
    position = Position(sight)
    state = replace(
        position.seen_state(),
        options=sight.options,
        turn_number=position.state.roads.bit_count() + 1,  # Only set-up reads it.
        offers=position.view.offers,
        offers_made=OFFERS_PER_TURN - position.view.offers_left,
    )
    for seat, hand in sample_hands(position, 1, rng)[0].items():
        state.players[seat].hand = list(hand)
    _deal_dev_cards(state, position, rng)
    return state


def _deal_dev_cards(state: State, position: Position, rng: random.Random) -> None:
    """The grandmaster's guess also weighs how long each card has been kept. Taking that up would
    change reviews, and so needs a new version of the coach."""
    deck = state.deck = position.unseen_dev_cards()
    for seat in position.rivals:
        for _ in range(position.view.players[seat].dev_cards):
            odds: list[float] = list(deck)
            # One more point would have won already, so it is all but ruled out.
            still_playing = state.points(seat) + 1 < state.board.target
            odds[VICTORY_POINT] *= UNPLAYED_IS_A_POINT if still_playing else 1e-6
            (kind,) = rng.choices(range(len(deck)), odds)
            deck[kind] -= 1
            state.players[seat].dev_cards[kind] += 1
