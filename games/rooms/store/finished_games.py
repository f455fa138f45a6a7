"""The row that keeps a finished game, which is committed together with its last move."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import takewhile

import msgspec

from games.models import Game
from games.rooms.state.entries import Finished, Logged, Started
from games.rooms.state.frames import Recorder
from games.rooms.state.kept_moves import KeptMoves
from games.rooms.store.database import Database
from games.rooms.store.log import Append, table_of

ENTRIES_AT_A_STRETCH = 2


async def finished_game(append: Append, earlier: Sequence[Logged], database: Database) -> Game:
    played = _played(append, earlier)
    recorder = Recorder(played[0])
    # In short stretches on the event loop: a thread would hold up other tables at every send.
    for count, logged in enumerate(played, 1):
        recorder.add(logged)
        if count % ENTRIES_AT_A_STRETCH == 0:
            await database.give_way()
    return _row(append, earlier, recorder)


def finished_game_at_once(append: Append, earlier: Sequence[Logged]) -> Game:
    played = _played(append, earlier)
    recorder = Recorder(played[0])
    for logged in played:
        recorder.add(logged)
    return _row(append, earlier, recorder)


def _played(append: Append, earlier: Sequence[Logged]) -> list[Logged]:
    start = max(i for i, logged in enumerate(earlier) if isinstance(logged.entry, Started))
    return [*earlier[start:], *append.log]


def _row(append: Append, earlier: Sequence[Logged], recorder: Recorder) -> Game:
    # As the game ended, since someone may leave, or the room close, in the same commit.
    last = [*takewhile(lambda logged: not isinstance(logged.entry, Finished), append.log)]
    table = table_of([*earlier, *last]).after(append.log[len(last)].entry)
    started = recorder.game.started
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
        verdict=msgspec.to_builtins(table.verdict),
        replay=recorder.finish(),
        moves=KeptMoves.of(logged.entry for logged in _played(append, earlier)).pack(),
        started_at=datetime.fromtimestamp(recorder.game.started_at, UTC),
        finished_at=datetime.fromtimestamp(append.log[-1].at, UTC),
    )
