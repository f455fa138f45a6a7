"""The order of play, the final round and the end."""

from games.engines.contract import Event
from games.engines.railway.events import EndReason, FinalReason, FinalRoundBegan, GameEnded, Passed
from games.engines.railway.map import LONGEST_ROUTE, Rules
from games.engines.railway.rules import scoring, supply
from games.engines.railway.state import FinalRound, Player, State

RACE_TARGET = Rules().target
"""Under the default rules. A game goes by its `Track.rules`."""
RACE_LAST_TRAINS = 2
IDLE_ROUNDS = 3


def begin_turn(state: State, seat: int) -> None:
    state.phase = "turn"
    state.turn = seat
    state.turn_number += 1


def pass_turn(state: State, events: list[Event]) -> None:
    events.append(Passed(state.turn))
    end_turn(state, events, idle=True)


def end_turn(state: State, events: list[Event], *, idle: bool = False) -> None:
    seat, seats = state.turn, len(state.players)
    state.idle_turns = state.idle_turns + 1 if idle else 0
    if state.final_round and state.final_round.seat == seat:
        _end_game(state, "final_round", events)
    elif state.idle_turns >= IDLE_ROUNDS * seats:
        _end_game(state, "stalemate", events)
    else:
        if not state.final_round and (reason := _final_reason(state, state.players[seat])):
            state.final_round = FinalRound(seat, reason)
            events.append(FinalRoundBegan(seat, reason))
        begin_turn(state, (seat + 1) % seats)


def cut_short(state: State, reason: EndReason) -> list[Event]:
    """A choice that was half made is taken back."""
    if tunnel := state.tunnel:
        tunnel.payment.add_to(state.players[state.turn].hand)
        for card in tunnel.revealed:
            state.discards[card] += 1
        state.tunnel = None
    for player in state.players:
        supply.return_tickets(state, player.offered)
        player.offered = ()
    events: list[Event] = []
    _end_game(state, reason, events)
    return events


def _final_reason(state: State, player: Player) -> FinalReason | None:
    if state.mode == "classic":
        fitting = state.track.fitting[min(player.trains, LONGEST_ROUTE)]
        return None if fitting & player.open_routes else "trains"
    if scoring.net_score(state, player) >= state.track.rules.target:
        return "score"
    return "trains" if player.trains <= RACE_LAST_TRAINS else None


def _end_game(state: State, reason: EndReason, events: list[Event]) -> None:
    state.phase = "over"
    state.end_reason = reason
    events.append(GameEnded(reason))
