"""What the host chooses before the start."""

from typing import Literal

from msgspec.structs import replace

from accounts.words import say, translatable
from games.engines.contract import BoardChoice, Choice, Malformed, OptionField, Options
from games.engines.railway.map import DEFAULT_MAP, MAPS, Board, load_map, offered_maps

Mode = Literal["race", "classic"]

MODE_FIELD = OptionField(
    name="mode",
    label=translatable("Scoring"),
    help=translatable(
        "Race shows the scores, and reaching the map's target starts the final round. "
        "Classic hides them until the trains run out."
    ),
    choices=(Choice("race", translatable("Race")), Choice("classic", translatable("Classic"))),
)
# The shipped maps' files are JSON, so their titles are marked for translation here.
MAP_TITLES = (
    translatable("North America"),
    translatable("Europe"),
    translatable("Britain and Ireland"),
)
"""A choice's label is looked up by its English. These put the shipped maps' in the catalog."""

ON_OR_OFF = (Choice(True, translatable("On")), Choice(False, translatable("Off")))
TUNNELS_FIELD = OptionField(
    name="tunnels",
    label=translatable("Tunnels"),
    help=translatable("With tunnels off, every route costs just what it shows."),
    choices=ON_OR_OFF,
)
STATIONS_FIELD = OptionField(
    name="stations",
    label=translatable("Stations"),
    help=translatable("With stations off, your tickets can use only your own routes."),
    choices=ON_OR_OFF,
)


class RailwayOptions(Options, frozen=True):
    mode: Mode = "race"
    map: str = DEFAULT_MAP
    tunnels: bool = True
    stations: bool = True


def named_board(options: RailwayOptions) -> Board:
    """The map, less what is turned off, so that the board alone says how the game is played."""
    try:
        board = load_map(options.map)
    except ValueError as error:
        raise Malformed(say("railway.no_such_map", "There is no such map."), str(error)) from error
    if not options.tunnels:
        board = replace(board, routes=tuple(replace(route, tunnel=False) for route in board.routes))
    if not options.stations:
        board = replace(board, rules=replace(board.rules, stations=0))
    return board


def option_fields() -> list[OptionField]:
    maps = tuple(_choice(name, board) for name, board in offered_maps().items())
    return [
        MODE_FIELD,
        OptionField("map", translatable("Map"), translatable("The board to play on."), maps),
        TUNNELS_FIELD,
        STATIONS_FIELD,
    ]


def _choice(name: str, board: Board) -> BoardChoice:
    picture = f"images/boards/{name}.svg" if (MAPS / f"{name}.json").exists() else None
    return BoardChoice(name, board.title or name, *board.seats, board.minutes, picture)
