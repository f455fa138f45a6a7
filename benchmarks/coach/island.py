"""Island Rivals' planted blunders."""

import random
from itertools import permutations

from benchmarks.coach.planting import Planted, Planter, sight_after
from bots.coach.review import Moment
from bots.island.coach.wins import winning_line
from games.engines.island.actions import AnswerTrade, BuildSettlement, EndTurn, OfferTrade
from games.engines.island.components.dev_cards import VICTORY_POINT
from games.engines.island.components.resources import KINDS, cards_of, hand_over
from games.engines.island.rules.player_trade import offers_left
from games.engines.island.state import Phase, State
from games.engines.masks import members
from games.reviews.coach import PlayedGame


def opening(game: PlayedGame, moment: Moment, seat: int, rng: random.Random) -> Planted | None:
    """The first settlement or the second, on a corner with at most half the best one's pips."""
    state: State = moment.state
    if state.phase is not Phase.SET_UP_SETTLEMENT or state.turn != seat:
        return None
    if not state.players[seat].settlements and rng.random() < 0.5:
        return None
    pips = {vertex: state.board.vertices[vertex].pips for vertex in members(state.uncrowded)}
    poor = [vertex for vertex in pips if 2 * pips[vertex] <= max(pips.values())]
    return moment.sight(game), BuildSettlement(rng.choice(poor))


def missed_win(game: PlayedGame, moment: Moment, seat: int, rng: random.Random) -> Planted | None:
    """The winner ends the turn, in place of a finish that needed no luck and no other player."""
    state: State = moment.state
    if state.phase is not Phase.MAIN or state.turn != seat or state.offers or game.places[seat] > 1:
        return None
    finish = game.moves[moment.seq - 1 :]
    if any(move.seat != seat or move.chance or move.action == EndTurn() for move in finish):
        return None
    return moment.sight(game), EndTurn()


def handover(game: PlayedGame, moment: Moment, seat: int, rng: random.Random) -> Planted | None:
    """Saying yes to one card for one, when that lets a rival with no hidden point win at once."""
    state: State = moment.state
    rival = state.players[state.turn]
    if state.phase is not Phase.MAIN or state.turn == seat or state.offers:
        return None
    if not offers_left(state) or rival.dev_cards[VICTORY_POINT] or winning_line(state, state.turn):
        return None
    for given, got in permutations(KINDS, 2):
        if rival.hand[given] and state.players[seat].hand[got]:
            offer, traded = OfferTrade(cards_of(given, 1), cards_of(got, 1)), state.copy()
            hand_over(offer.give, traded.players[state.turn].hand, traded.players[seat].hand)
            hand_over(offer.get, traded.players[seat].hand, traded.players[state.turn].hand)
            if winning_line(traded, state.turn):
                sight, _ = sight_after(game, moment, offer, seat, rng)
                return sight, AnswerTrade(state.next_offer, accept=True)
    return None


PLANTERS: dict[str, Planter] = {
    "A far worse opening": opening,
    "A missed win": missed_win,
    "A trade that hands over the game": handover,
}
