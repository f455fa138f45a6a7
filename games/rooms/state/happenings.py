"""What packages above the rooms are told of, and what else follows from a commit's entries."""

from collections.abc import Container, Sequence

import msgspec

from games.rooms.state import entries
from games.rooms.state.entries import Logged
from games.rooms.state.replica import Replica
from games.rooms.state.table import Table
from games.rooms.state.waits import Wait, Why, next_due, waits_of


class LobbyFilled(msgspec.Struct, frozen=True):
    """Someone has taken the last seat for a slow game, whose host may be away."""


class GameStarted(msgspec.Struct, frozen=True):
    game_id: str


class TurnBegan(msgspec.Struct, frozen=True):
    """The table has begun to wait for someone who is in a slow game, or is not connected."""

    game_id: str
    turn: int
    player: int
    seat: int
    why: Why
    deadline: float | None


class GameEnded(msgspec.Struct, frozen=True):
    game_id: str


class RoomClosed(msgspec.Struct, frozen=True): ...


Happening = LobbyFilled | GameStarted | TurnBegan | GameEnded | RoomClosed


class Agenda(msgspec.Struct, frozen=True):
    """How a room will stand after entries that are about to be committed."""

    table: Table
    waits: Sequence[Wait]
    due_at: float | None
    turns: Sequence[TurnBegan]

    @classmethod
    def after(
        cls, replica: Replica, log: Sequence[Logged], present: Container[int] = ()
    ) -> "Agenda":
        ahead = replica.ahead(log)
        table, game, waits = ahead.table, ahead.running, waits_of(ahead)
        told = [
            wait
            for wait in waits
            if table.is_slow or not (wait.player in present or wait.why == "asked")
        ]
        turns = [
            TurnBegan(game.id, game.turn, wait.player, wait.seat, wait.why, wait.deadline)
            for wait in told
            if game and _is_new(wait, replica, ahead)
        ]
        return cls(table, waits, next_due(ahead, log[-1].at), turns)


def of_table(log: Sequence[Logged], after: Table) -> list[Happening]:
    """All but the turns, which take the game's rules to tell."""
    found: list[Happening] = []
    for logged in log:
        match logged.entry:
            case entries.Started(game_id):
                found.append(GameStarted(game_id))
            case entries.Finished() if after.game_id:
                found.append(GameEnded(after.game_id))
            case entries.Closed():
                found.append(RoomClosed())
    if isinstance(log[-1].entry, entries.Joined) and after.is_slow and after.is_full:
        found.append(LobbyFilled())
    return found


def _is_new(wait: Wait, before: Replica, after: Replica) -> bool:
    earlier, game = before.running, after.running
    if earlier is None or game is None or earlier.turn != game.turn:
        return True
    if after.table.is_slow and not before.table.is_slow:
        return True
    waits = waits_of(before)
    if not any(each.seat == wait.seat for each in waits):
        return True
    # Whoever made an offer was awaited all along, but may have gone away until it was answered.
    answered = len(game.awaited) == 1
    asked = any(each.why == "asked" for each in waits)
    return asked and answered and game.moves[-1].seat != wait.seat
