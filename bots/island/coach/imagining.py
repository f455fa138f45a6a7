"""A whole state from one seat's sight, with a guess at the cards that it can't see."""

import random

from msgspec.structs import replace

from bots.island.master.tracking import sample_hands
from bots.island.position import Position
from bots.island.shopping import minus
from games.engines.island.components.dev_cards import DEV_CARDS, VICTORY_POINT
from games.engines.island.events import CardPlayed
from games.engines.island.rules.player_trade import OFFERS_PER_TURN
from games.engines.island.state import State
from games.engines.sight import Sight

UNPLAYED_IS_A_POINT = 2.5
"""How much likelier a card is to be a victory point, for not having been played."""


def imagine(sight: Sight, rng: random.Random) -> State:
    position = Position(sight)
    view, pieces = position.view, position.state.copy()
    state = replace(
        pieces,
        options=sight.options,
        robber=view.robber,
        bank=list(position.bank),
        largest_army=view.largest_army,
        turn=view.turn,
        turn_number=pieces.roads.bit_count() + 1,  # Only set-up reads it.
        round=view.round,
        phase=view.phase,
        short_turn=view.short_turn,
        rolled=view.rolled,
        card_played=view.card_played,
        new_dev_cards=position.me.new_dev_cards.counts,
        free_roads=view.free_roads,
        offers=view.offers,
        offers_made=OFFERS_PER_TURN - view.offers_left,
    )
    hands = {position.seat: position.hand, **sample_hands(position, 1, rng)[0]}
    for seat, (player, shown) in enumerate(zip(state.players, view.players, strict=True)):
        player.hand, player.knights, player.discard = (
            list(hands[seat]),
            shown.knights,
            shown.discard,
        )
    _deal_dev_cards(state, position, rng)
    return state


def _deal_dev_cards(state: State, position: Position, rng: random.Random) -> None:
    own = state.players[position.seat].dev_cards = list(position.me.dev_cards.counts)
    deck = state.deck = list(minus(state.board.deck.counts, own))
    for event in position.events:
        if type(event) is CardPlayed:
            deck[DEV_CARDS.index(event.card)] -= 1
    for seat in position.rivals:
        for _ in range(position.view.players[seat].dev_cards):
            odds: list[float] = list(deck)
            # One more point would have won already, so it is all but ruled out.
            still_playing = state.points(seat) + 1 < state.board.target
            odds[VICTORY_POINT] *= UNPLAYED_IS_A_POINT if still_playing else 1e-6
            (kind,) = rng.choices(range(len(deck)), odds)
            deck[kind] -= 1
            state.players[seat].dev_cards[kind] += 1
