"""What the host chooses before the start."""

from typing import Literal

from accounts.words import say, translatable
from games.engines.contract import Choice, Malformed, OptionField, Options
from games.engines.railway.map import DEFAULT_MAP, Board, load_map, map_names

Mode = Literal["race", "classic"]

MODE_FIELD = OptionField(
    name="mode",
    label=translatable("Scoring"),
    help=translatable(
        "Race shows the scores, and 100 points start the final round. "
        "Classic hides them until the trains run out."
    ),
    choices=(Choice("race", translatable("Race")), Choice("classic", translatable("Classic"))),
)


class RailwayOptions(Options, frozen=True):
    mode: Mode = "race"
    map: str = DEFAULT_MAP


def named_board(options: RailwayOptions) -> Board:
    try:
        return load_map(options.map)
    except ValueError as error:
        raise Malformed(say("railway.no_such_map", "There is no such map."), str(error)) from error


def option_fields() -> list[OptionField]:
    names = map_names()
    if len(names) == 1:
        return [MODE_FIELD]
    maps = tuple(Choice(name, load_map(name).title or name) for name in names)
    return [
        MODE_FIELD,
        OptionField("map", translatable("Map"), translatable("The board to play on."), maps),
    ]
