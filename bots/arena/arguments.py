"""The arena's command line."""

import argparse
from importlib import import_module
from pathlib import Path

import msgspec

from bots.arena.entrants import entrant
from bots.arena.match import Match
from games.engines.catalog import engine_for, engines
from games.engines.contract import Malformed


def load_game(argv: list[str]) -> None:
    """Ahead of the other arguments, since it adds to the choices of `--game`."""
    early = argparse.ArgumentParser("railway-rivals arena", add_help=False)
    early.add_argument("--load")
    if module := early.parse_known_args(argv)[0].load:
        try:
            import_module(module)
        except ImportError as error:
            early.error(f"can't load {module}: {error}")


def parser() -> argparse.ArgumentParser:
    arena = argparse.ArgumentParser(
        prog="railway-rivals arena",
        description="Play bots against each other with no server, rotating their seats.",
    )
    add = arena.add_argument
    add("--game", required=True, choices=sorted(engines()))
    add("--bots", required=True, metavar="LEVEL,LEVEL,...", help="a level for each seat")
    add_run_arguments(arena, games=200)
    add(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="one of the game's options, such as mode=classic",
    )
    add("--load", metavar="MODULE", help="first import this, to register a game from outside")
    add("--record", type=Path, metavar="FILE", help="keep results here, and go on from those in it")
    add("--json", action="store_true", help="print only the totals, as JSON")
    return arena


def add_run_arguments(command: argparse.ArgumentParser, games: int) -> None:
    add = command.add_argument
    add("--games", type=positive, default=games, help="how many to play (%(default)s)")
    add("--seed", type=int, default=1, help="the same seed gives the same games (%(default)s)")
    add("--jobs", type=positive, default=1, help="how many processes play them (%(default)s)")


def match_from(args: argparse.Namespace) -> Match:
    """Raises `Malformed` or `UnknownLevel`, with a message that says what to change."""
    engine = engine_for(args.game)
    levels = tuple(level.strip() for level in args.bots.split(","))
    for level in levels:
        entrant(engine.key, level)
    options = engine.read_options(dict(args.option))
    if len(levels) not in (seats := engine.seats_for(options)):
        raise Malformed(f"{engine.title} takes {seats[0]} to {seats[-1]} bots, not {len(levels)}.")
    # The processes that play get the board itself, as they don't know the host's folder.
    found = engine.board_for(options)
    board = None if found is None else msgspec.json.encode(found).decode()
    return Match(engine.key, options, levels, args.games, args.seed, args.load, board)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form NAME=VALUE")
    try:
        return name, msgspec.json.decode(value)
    except msgspec.DecodeError:
        return name, value  # A word such as classic needs no quotes.
