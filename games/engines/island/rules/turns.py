"""The order of play, from set-up to the end of the game."""

from msgspec.structs import replace

from games.engines.chance import Chance
from games.engines.contract import Event
from games.engines.island.actions import EndTurn
from games.engines.island.components.board import Board, shuffle_board
from games.engines.island.components.layouts import LAYOUTS
from games.engines.island.events import GameEnded, TurnBegan
from games.engines.island.options import IslandOptions
from games.engines.island.rules import placement, production
from games.engines.island.state import NONE_OF_EACH, Phase, Player, State
from games.engines.masks import mask_of


def new_game(options: IslandOptions, seats: int, chance: Chance) -> State:
    layout = LAYOUTS[options.layout]
    board = shuffle_board(
        options.target, chance, layout, hand_limit=options.hand_limit, fair=options.fair_deal
    )
    return set_out(options, board, seats)


def set_out(options: IslandOptions, board: Board, seats: int) -> State:
    return State(
        options,
        board,
        board.geometry,
        production.producers_of(board),
        players=[Player() for _ in range(seats)],
        robber=[tile.resource for tile in board.hexes].index(None),
        bank=[board.bank] * 5,
        deck=list(board.deck.counts),
        uncrowded=mask_of(board.geometry.vertices),
    )


def set_up_order(seats: int) -> list[int]:
    return [*range(seats), *reversed(range(seats))]


def pass_set_up_on(state: State) -> list[Event]:
    order = set_up_order(len(state.players))
    if state.turn_number < len(order):
        return _begin(state, order[state.turn_number], Phase.SET_UP_SETTLEMENT)
    state.round = 1
    return _begin(state, 0, Phase.ROLL)


def end_turn(state: State, seat: int, action: EndTurn, chance: Chance) -> list[Event]:
    if _exhausted(state):
        return [_finish(state, winner=None)]
    state.rolled = state.card_played = False
    state.new_dev_cards = NONE_OF_EACH
    state.offers = ()
    state.offers_made = 0
    seats, seats_on = len(state.players), state.board.short_turn
    if seats_on and not state.short_turn:
        state.short_turn = state.rolled = True
        return _begin(state, (seat + seats_on) % seats, Phase.MAIN)
    state.short_turn = False
    following = (seat - seats_on + 1) % seats
    if following == 0:
        state.round += 1
    return _begin(state, following, Phase.ROLL)


def _begin(state: State, seat: int, phase: Phase) -> list[Event]:
    state.turn = seat
    state.turn_number += 1
    state.phase = phase
    return [TurnBegan(seat, state.round, state.short_turn)]


def _exhausted(state: State) -> bool:
    """Whether nobody's points can change again."""
    return (
        not any(state.deck)
        and sum(player.knights for player in state.players) == state.board.deck.knight
        and not any(placement.has_room_to_build(state, player) for player in state.players)
    )


def declare_winner(state: State) -> GameEnded | None:
    """Only the active player can win, so this is asked after each move that may score for them,
    and as each turn begins. A short turn counts like any other."""
    if state.points(state.turn) < state.options.target or state.phase is Phase.OVER:
        return None
    return _finish(state, winner=state.turn)


def cut_short(state: State, winner: int | None) -> GameEnded:
    for player in state.players:
        player.discard = 0
    return replace(_finish(state, winner), reason="abandoned" if winner is None else "claimed")


def _finish(state: State, winner: int | None) -> GameEnded:
    state.phase = Phase.OVER
    state.winner = winner
    state.offers = ()
    state.free_roads = 0
    return GameEnded("exhausted" if winner is None else "target", winner)
