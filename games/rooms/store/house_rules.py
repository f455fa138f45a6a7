"""What a room plays by, for the page that explains its game."""

from typing import Any

import msgspec

from games.engines.catalog import engine_for
from games.models import Room
from games.rooms.state.entries import Started


def options_and_board(room: Room) -> tuple[Any, msgspec.Struct | None]:
    """A game that has started keeps its own board. Raises `Malformed` if a lobby's has gone."""
    engine = engine_for(room.game)
    latest = room.log.filter(kind="started").order_by("n").last()
    if latest and room.status != "lobby":
        started = msgspec.json.decode(latest.data, type=Started)
        engine = engine.for_game(started.version, started.board)
    names = engine.options_type.__struct_fields__
    options = engine.read_options({k: v for k, v in room.options.items() if k in names})
    return options, engine.board_for(options)
