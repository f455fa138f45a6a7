"""A room's set-up: its game, who can find it, and one flat set of options for game and room."""

from collections.abc import Mapping
from typing import Any, Literal

import msgspec

from accounts.refusals import Refusal
from accounts.words import say, translatable
from games.engines.catalog import engine_for
from games.engines.contract import AnyEngine, Choice, Malformed, OptionField, read_choices
from games.rooms.state.setup.pace import Pace

Visibility = Literal["public", "private", "approval"]

PUBLIC_TURN_TIMER = 120
DAY = 24 * 60 * 60
"""A game whose timer is this long, or longer, is a slow game."""


class RoomOptions(msgspec.Struct, frozen=True):
    turn_timer: Literal[0, 30, 60, 120, 86_400, 259_200, 604_800] = 0
    spectators: bool = True
    pace: Pace = "normal"
    hints: bool = False
    friendly: bool = False

    @property
    def is_slow(self) -> bool:
        return self.turn_timer >= DAY


# Translators: It ends the sentence "Those are not options of {owner}."
A_ROOM = say("room.as_owner", "a room")
ROOM_OPTION_FIELDS = (
    OptionField(
        "turn_timer",
        translatable("Turn timer"),
        translatable(
            "When it runs out, a safe move is made for you. With a day or more, nobody needs to "
            "stay connected."
        ),
        (
            Choice(0, translatable("Off")),
            Choice(30, translatable("30 s")),
            Choice(60, translatable("60 s")),
            Choice(120, translatable("120 s")),
            Choice(DAY, translatable("1 day")),
            Choice(3 * DAY, translatable("3 days")),
            Choice(7 * DAY, translatable("7 days")),
        ),
    ),
    OptionField(
        "spectators",
        translatable("Spectators"),
        translatable("They see only what is public."),
        (Choice(True, translatable("Allowed")), Choice(False, translatable("Not allowed"))),
    ),
    OptionField(
        "pace",
        translatable("Bots' pace"),
        translatable("How quickly bots move. You have just as long to answer their offers."),
        (
            Choice("slow", translatable("Slow")),
            Choice("normal", translatable("Normal")),
            Choice("fast", translatable("Fast")),
        ),
    ),
    OptionField(
        "hints",
        translatable("Hints for everyone"),
        translatable("Anyone may ask for a hint, and the game is not rated."),
        (Choice(False, translatable("Off")), Choice(True, translatable("On"))),
    ),
    OptionField(
        "friendly",
        translatable("Friendly game"),
        translatable("It changes nobody's rating."),
        (Choice(False, translatable("Off")), Choice(True, translatable("On"))),
    ),
)


class Setup(msgspec.Struct, frozen=True):
    game: str
    visibility: Visibility
    game_options: dict[str, Any]
    room_options: RoomOptions
    seat_limits: tuple[int, int] | None = None
    """The fewest and most players, kept because a map's file can change or go. None in a room from
    before any options had limits of their own."""

    @property
    def seats(self) -> range:
        fewest, most = self.seat_limits or (self.engine.min_seats, self.engine.max_seats)
        return range(fewest, most + 1)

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
        if before and before.game == game and _are_same(before.game_options, game_options):
            limits = before.seat_limits
        else:
            engine = engine_for(game)
            read = engine.read_options(game_options)
            seats = engine.seats_for(read)
            game_options, limits = msgspec.to_builtins(read), (seats[0], seats[-1])
        room_options = read_choices(chosen, RoomOptions, ROOM_OPTION_FIELDS, A_ROOM)
    except Malformed as error:
        raise Refusal("malformed", error.words, error.detail) from error
    return Setup(game, visibility, game_options, room_options, limits)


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
