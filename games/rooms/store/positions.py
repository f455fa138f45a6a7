"""Any position of a finished game, with all that was hidden. It is for the server alone."""

from collections.abc import Sequence
from typing import Any

import msgspec

from games.engines.contract import AnyEngine, Event, Standing
from games.engines.sight import Sight
from games.models import Game
from games.rooms.state.entries import Finished, Moved, Seat, Started
from games.rooms.state.finished.kept_moves import KeptMoves
from games.rooms.state.finished.replay_reader import ReplayReader
from games.rooms.state.playing.running_game import RunningGame
from games.rooms.store import log


class MovesLost(LookupError):
    """The game kept no moves of its own, and they have been deleted from its room's log."""


class Position(msgspec.Struct, frozen=True):
    engine: AnyEngine
    """The one that plays this game, in its version and on its board."""
    options: Any
    state: Any
    """The caller's own, to play on from."""
    events: Sequence[Event]
    """Every one so far, with nothing hidden."""
    result: Sequence[Standing] | None
    """After the last move. Only this tells the places in a game that was claimed."""

    def sight(self, seat: int) -> Sight:
        """All that this seat had been shown."""
        seen = self.engine.events_for(self.events, seat)
        return Sight.of(self.engine, self.options, self.state, seat, seen)


def position_after(game: Game, seq: int) -> Position:
    """The position after `seq` moves, so 0 gives the deal. Raises `IndexError` if the game had no
    such move, and `MovesLost`."""
    started, moves = entries_of(game)
    if not 0 <= seq <= len(moves):
        raise IndexError(f"Game {game.id} had {len(moves)} moves, so none was number {seq}.")
    played = RunningGame(started, 0)
    for moved in moves[:seq]:
        played.play(moved, 0)
    events = [event for each in played.events for event in each]
    return Position(played.engine, played.options, played.state, events, played.result())


def entries_of(game: Game) -> tuple[Started, Sequence[Moved]]:
    """The entries that would play it once more. Raises `MovesLost`."""
    kept = moves_from_log(game) if game.moves is None else KeptMoves.unpack(game.moves)
    seats = msgspec.convert(game.seats, tuple[Seat, ...])
    board = bytes(ReplayReader(game.replay).board).decode()
    started = Started(game.id, game.game, game.version, game.options, seats, kept.deal, board=board)
    return started, kept.moves


def moves_from_log(game: Game) -> KeptMoves:
    """For a game that an older server finished after the database was upgraded."""
    played = []
    for logged in log.read(game.room_id):
        entry = logged.entry
        if isinstance(entry, Started) and entry.game_id == game.id:
            played = [logged]
        elif played and logged.n == played[-1].n + 1:
            played.append(logged)
            if isinstance(entry, Finished):
                return KeptMoves.of(each.entry for each in played)
    raise MovesLost(f"The moves of game {game.id} are no longer in its room's log.")
