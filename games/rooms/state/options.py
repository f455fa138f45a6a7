"""A room's set-up: its game, who can find it, and one flat set of options for game and room."""

from collections.abc import Mapping
from typing import Any, Literal

import msgspec

from accounts.refusals import Refusal
from games.engines.catalog import engine_for
from games.engines.contract import AnyEngine, Choice, Malformed, OptionField, read_choices
from games.rooms.state.pace import Pace

Visibility = Literal["public", "private", "approval"]

PUBLIC_TURN_TIMER = 120


class RoomOptions(msgspec.Struct, frozen=True):
    turn_timer: Literal[0, 30, 60, 120] = 0
    spectators: bool = True
    pace: Pace = "normal"
    hints: bool = False
    friendly: bool = False


ROOM_OPTION_FIELDS = (
    OptionField(
        "turn_timer",
        "Turn timer",
        "When it runs out, a safe move is made for you.",
        (Choice(0, "Off"), Choice(30, "30 s"), Choice(60, "60 s"), Choice(120, "120 s")),
    ),
    OptionField(
        "spectators",
        "Spectators",
        "They see only what is public.",
        (Choice(True, "Allowed"), Choice(False, "Not allowed")),
    ),
    OptionField(
        "pace",
        "Bots' pace",
        "How quickly bots move. You have just as long to answer their offers.",
        (Choice("slow", "Slow"), Choice("normal", "Normal"), Choice("fast", "Fast")),
    ),
    OptionField(
        "hints",
        "Hints for everyone",
        "Anyone may ask for a hint, and the game is not rated.",
        (Choice(False, "Off"), Choice(True, "On")),
    ),
    OptionField(
        "friendly",
        "Friendly game",
        "It changes nobody's rating.",
        (Choice(False, "Off"), Choice(True, "On")),
    ),
)


class Setup(msgspec.Struct, frozen=True):
    game: str
    visibility: Visibility
    game_options: dict[str, Any]
    room_options: RoomOptions

    @property
    def engine(self) -> AnyEngine:
        return engine_for(self.game)

    @property
    def options(self) -> dict[str, Any]:
        return self.game_options | msgspec.structs.asdict(self.room_options)


def new_setup(game: str, visibility: Visibility, options: Mapping[str, Any]) -> Setup:
    return _setup(game, visibility, options, None)


def _setup(
    game: str, visibility: Visibility, options: Mapping[str, Any], before: Setup | None
) -> Setup:
    timer = PUBLIC_TURN_TIMER if visibility == "public" else 0
    chosen = {"turn_timer": timer, **options}
    game_options = {k: v for k, v in chosen.items() if k not in RoomOptions.__struct_fields__}
    try:
        # Those of a game in progress may name a map that has gone, so they are not judged again.
        if not (before and before.game == game and _are_same(before.game_options, game_options)):
            game_options = msgspec.to_builtins(engine_for(game).read_options(game_options))
        room_options = read_choices(chosen, RoomOptions, ROOM_OPTION_FIELDS, "a room")
    except Malformed as error:
        raise Refusal("malformed", error.message, error.detail) from error
    return Setup(game, visibility, game_options, room_options)


def _are_same(these: Mapping[str, Any], those: Mapping[str, Any]) -> bool:
    """As JSON, where 1 is not true."""
    return msgspec.json.encode(these, order="sorted") == msgspec.json.encode(those, order="sorted")


def changed_setup(
    setup: Setup, game: str | None, visibility: Visibility | None, options: Mapping[str, Any]
) -> Setup:
    kept = setup.options
    if game not in (None, setup.game):
        kept = msgspec.structs.asdict(setup.room_options)
    if visibility == "public" != setup.visibility and not setup.room_options.turn_timer:
        # Strangers need a timer, however the room came to be public.
        del kept["turn_timer"]
    return _setup(game or setup.game, visibility or setup.visibility, kept | dict(options), setup)
