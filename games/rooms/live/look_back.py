"""The positions that a seat has missed, for playing a game back from where they left it."""

from typing import Any

from games.rooms.live.room import LiveRoom
from games.rooms.rules import moves
from games.rooms.state.entries import Moved, Started
from games.rooms.state.finished.frames import raw
from games.rooms.state.finished.kept_moves import not_taken_back
from games.rooms.state.playing.running_game import RunningGame
from games.rooms.store import log

# Several rounds of the largest table, and well within what a socket may leave unread.
MOST_MOVES = 150
MOVES_AT_A_STRETCH = 10


async def positions_since(room: LiveRoom, player: int, seq: int) -> list[dict[str, Any]]:
    """As their seat saw each, from the one after `seq` moves to the present."""
    replica, database = room.replica, room.services.database
    seat = moves.seat_to_play(replica, player)
    last = moves.running_game(replica).seq
    start, n = replica.started_n, replica.n
    since_start = await database.run(log.read, room.id, start - 1)
    started, *played = not_taken_back(since_start[: n - start + 1])
    assert isinstance(started.entry, Started)
    game, first = RunningGame(started.entry, started.at), max(min(seq, last), last - MOST_MOVES)
    positions = []
    for logged in (started, *played):
        if isinstance(logged.entry, Moved):
            game.play(logged.entry, logged.at)
        if game.seq >= first:
            view, me = raw(game.view()), raw(game.private_view(seat))
            positions.append({"seq": game.seq, "view": view, "me": me, "awaited": game.awaited})
        if game.seq % MOVES_AT_A_STRETCH == 0:
            await database.give_way()
    return positions
