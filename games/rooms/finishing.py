"""The row that keeps a finished game, which is committed together with its last move."""

from collections.abc import Sequence
from datetime import UTC, datetime

import msgspec

from games.models import Game
from games.rooms.database import Database
from games.rooms.entries import Logged, Started
from games.rooms.log import Append
from games.rooms.replay import Recorder

ENTRIES_AT_A_STRETCH = 2


async def finished_game(append: Append, earlier: Sequence[Logged], database: Database) -> Game:
    start = max(i for i, logged in enumerate(earlier) if isinstance(logged.entry, Started))
    recorder = Recorder(earlier[start])
    # In short stretches on the event loop: a thread would hold up other tables at every send.
    for count, logged in enumerate([*earlier[start:], *append.log], 1):
        recorder.add(logged)
        if count % ENTRIES_AT_A_STRETCH == 0:
            await database.give_way()
    started, table = recorder.game.started, append.table
    assert table is not None
    return Game(
        id=started.game_id,
        room_id=append.room_id,
        game=started.game,
        version=started.version,
        options=started.options,
        listed=table.setup.visibility == "public" and table.setup.room_options.spectators,
        hints=table.setup.room_options.hints,
        seats=msgspec.to_builtins(table.seats),
        result=msgspec.json.decode(msgspec.json.encode(recorder.game.result())),
        replay=recorder.finish(),
        started_at=datetime.fromtimestamp(earlier[start].at, UTC),
        finished_at=datetime.fromtimestamp(append.log[-1].at, UTC),
    )
