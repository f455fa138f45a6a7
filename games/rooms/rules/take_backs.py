"""Judging a take-back, which only someone who plays alone against bots may ask for."""

from accounts.refusals import Refusal
from accounts.words import say
from games.rooms.rules import moves, seating
from games.rooms.state.entries import Entry, TookBack
from games.rooms.state.replica import Replica

# Each lets a game be longer than its greatest length, and its log is read whole.
MOST_TAKE_BACKS = 200


def take_back(replica: Replica, player: int) -> list[Entry]:
    moves.seat_to_play(replica, player)
    game = moves.game_in_play(replica)
    if replica.table.arrangement:
        raise Refusal("forbidden", say("take_back.off", "This game is played with no take-backs."))
    # Someone who has left still has a result in it, and their cards are still secret.
    if game.lone_seat is None:
        raise Refusal(
            "forbidden",
            say(
                "take_back.not_alone", "Turns can be taken back only in a game against bots alone."
            ),
        )
    if replica.table.take_backs >= MOST_TAKE_BACKS:
        raise Refusal(
            "illegal", say("take_back.too_many", "No more turns can be taken back in this game.")
        )
    if (seq := game.latest_turn_start()) is None:
        raise Refusal(
            "illegal", say("take_back.no_turn", "There is no turn of yours to take back.")
        )
    return [*seating.come_back(replica.table, player), TookBack(seq)]
