"""The row that keeps a finished game, which is committed together with its last move."""

from collections.abc import Sequence
from datetime import UTC, datetime

import msgspec
from msgspec.structs import replace

from games.models import Game
from games.rooms.state.entries import Entry, Finished, Logged, Started
from games.rooms.state.finished.frames import Recorder
from games.rooms.state.finished.kept_moves import KeptMoves, not_taken_back
from games.rooms.state.replica import Replica
from games.rooms.state.table import Table
from games.rooms.store import log
from games.rooms.store.database import Database
from games.rooms.store.log import Append

ENTRIES_AT_A_STRETCH = 2


async def finished_game(append: Append, replica: Replica, database: Database) -> Game:
    """`append` follows the replica's last entry. Nothing from before this game is read."""
    table, start = replica.table, replica.started_n
    since = await database.run(log.read, append.room_id, start - 1)
    # Another process may have written more, and then this will not be committed.
    played = not_taken_back([*since[: append.log[0].n - start], *append.log])
    recorder = Recorder(played[0])
    # In short stretches on the event loop: a thread would hold up other tables at every send.
    for count, logged in enumerate(played, 1):
        recorder.add(logged)
        if count % ENTRIES_AT_A_STRETCH == 0:
            await database.give_way()
    return _row(append, table, played, recorder)


def appended_at_once(
    room_id: int, so_far: Sequence[Logged], made: Sequence[Entry], now: float
) -> Append:
    """For a writer with no live room. It has the game's row if these finish one."""
    append = Append.following(room_id, so_far[-1].n, log.table_of(so_far), made, now)
    if append.finishes_game:
        return replace(append, finished=finished_game_at_once(append, so_far))
    return append


def finished_game_at_once(append: Append, earlier: Sequence[Logged]) -> Game:
    start = max(i for i, logged in enumerate(earlier) if isinstance(logged.entry, Started))
    played = not_taken_back([*earlier[start:], *append.log])
    recorder = Recorder(played[0])
    for logged in played:
        recorder.add(logged)
    return _row(append, log.table_of(earlier), played, recorder)


def _row(append: Append, table: Table, played: Sequence[Logged], recorder: Recorder) -> Game:
    # As the game ended, since someone may leave, or the room close, in the same commit.
    for logged in append.log:
        table = table.after(logged.entry)
        if isinstance(logged.entry, Finished):
            break
    started = recorder.game.started
    return Game(
        id=started.game_id,
        room_id=append.room_id,
        game=started.game,
        version=started.version,
        options=started.options,
        listed=table.setup.visibility == "public" and table.setup.room_options.spectators,
        hints=table.setup.room_options.hints,
        practice=table.practice,
        seats=msgspec.to_builtins(table.seats),
        result=msgspec.json.decode(msgspec.json.encode(recorder.game.result())),
        verdict=msgspec.to_builtins(table.verdict),
        replay=recorder.finish(),
        moves=KeptMoves.of(logged.entry for logged in played).pack(),
        started_at=datetime.fromtimestamp(recorder.game.started_at, UTC),
        finished_at=datetime.fromtimestamp(append.log[-1].at, UTC),
    )
