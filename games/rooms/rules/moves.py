"""Judging a move, whoever makes it: a person, a bot, the turn timer or the watchdog."""

from typing import Any

import msgspec
from msgspec.structs import replace

from accounts.refusals import Refusal
from accounts.words import say
from games.engines.chance import Chance, RecordedChance
from games.engines.contract import Action, IllegalAction, Malformed
from games.rooms.protocol.commands import Act
from games.rooms.rules import seating
from games.rooms.rules.verdict import verdict_on
from games.rooms.state.entries import Entry, Finished, Moved, Mover
from games.rooms.state.playing.running_game import RunningGame, Trial
from games.rooms.state.replica import Replica


def act(replica: Replica, player: int, command: Act, chance: Chance) -> list[Entry]:
    seat = seat_to_play(replica, player)
    action = read_action(replica, command.action)
    refuse_stale(replica, seat, command.seq, command.game_id)
    moved, *ending = move(replica, seat, action, "player", chance)
    return [replace(moved, wait=command.wait) if replica.table.is_slow else moved, *ending]


def seat_to_play(replica: Replica, player: int) -> int:
    return seating.own_seat(replica.table, player)


def read_action(replica: Replica, data: dict[str, Any]) -> Action:
    engine = (replica.running or replica.table.setup).engine
    try:
        action: Action = engine.read_action(data)
    except Malformed as error:
        raise Refusal("malformed", error.words, error.detail) from error
    return action


def refuse_stale(replica: Replica, seat: int, seq: int, game_id: str | None) -> None:
    """Other seats' moves don't make one stale, so that simultaneous choices all succeed."""
    game = replica.game
    if game_id not in (None, replica.table.game_id):
        raise Refusal("stale", say("room.other_game", "That move was for another game."))
    if game and seq > game.seq:
        raise Refusal("stale", say("room.move_ahead", "That move is ahead of the game."))
    if isinstance(game, RunningGame) and seq < game.last_moved[seat]:
        raise Refusal("stale", say("room.moved_since", "You have moved since then."))


def running_game(replica: Replica) -> RunningGame:
    if (game := replica.running) is None:
        over = replica.table.status != "lobby"
        raise Refusal(
            "illegal",
            say("game_over", "The game is over.")
            if over
            else say("room.not_started", "The game hasn't started yet."),
        )
    return game


def game_in_play(replica: Replica) -> RunningGame:
    game = running_game(replica)
    if replica.table.paused:
        raise Refusal("illegal", say("room.paused", "The game is paused."))
    return game


def check(replica: Replica, seat: int, action: Action) -> RunningGame:
    game = game_in_play(replica)
    try:
        game.engine.check(game.state, seat, action)
    except IllegalAction as error:
        raise Refusal("illegal", error.words) from error
    return game


def move(replica: Replica, seat: int, action: Action, by: Mover, chance: Chance) -> list[Entry]:
    """Try the move on a copy, to learn its outcomes. The game itself changes only when the entry
    has been committed, and then just as it will whenever the log is read again."""
    game = check(replica, seat, action)
    state, record = game.engine.copy(game.state), RecordedChance(game.next_chance(chance))
    events = game.engine.apply(state, seat, action, record)
    game.trial = Trial(record.outcomes, state, events)
    moved = Moved(seat, msgspec.to_builtins(action), record.outcomes, by)
    goes_on = bool(game.engine.awaited(state))
    if goes_on and game.seq + 1 < game.engine.most_moves:
        return [moved]
    assert replica.conduct is not None
    conduct = replica.conduct.after_move(game.step(moved))
    if goes_on:
        places = [standing.place for standing in game.engine.end_by_points(state)[1]]
        return [replace(moved, at_limit=True), Finished(verdict_on(conduct, places), too_long=True)]
    places = [standing.place for standing in game.engine.result(state) or ()]
    return [moved, Finished(verdict_on(conduct, places, stalemate=game.engine.is_stalemate(state)))]


def standing_move(replica: Replica, seat: int, action: Action, chance: Chance) -> list[Entry]:
    moved, *ending = move(replica, seat, action, "player", chance)
    return [replace(moved, standing=True), *ending]


def default_move(replica: Replica, seat: int, by: Mover, chance: Chance) -> list[Entry]:
    game = game_in_play(replica)
    return move(replica, seat, game.engine.default(game.state, seat), by, chance)
