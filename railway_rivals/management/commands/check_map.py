import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, cast

from django.contrib.staticfiles import finders
from django.core.management.base import BaseCommand, CommandError
from rich.console import Console

from bots.arena.arguments import add_run_arguments
from bots.arena.cli import INTERRUPTED
from bots.railway.balance import show_balance
from games.engines.railway.map import MAPS, Board, MapError, read_map
from games.engines.railway.map.checks import describe
from games.engines.railway.map.folder import name_fault
from games.engines.railway.map.picture import Arc, as_svg

SHORTEST_CAR = 24


class Command(BaseCommand):
    help = "List every fault of a Railway Rivals map. Draw a sound one, or report its balance."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path)
        add("--draw", type=Path, metavar="PICTURE.svg", help="write a picture of the map")
        add("--balance", action="store_true", help="play its smallest and largest table")
        add("--mode", choices=("race", "classic"), default="race", help="for --balance")
        add_run_arguments(parser, games=200)

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        try:
            board = read_map(path)
        except MapError as error:
            self._say(str(error))
            raise CommandError(f"The map can't be played. Faults: {len(error.faults)}.") from None

        self._say(
            f"{path.name} is sound: {len(board.cities)} cities, {len(board.routes)} routes and "
            f"{len(board.tickets)} tickets, for {board.seats[0]} to {board.seats[1]} players."
        )
        for note in _notes(path, board):
            self._say(f"Note: {note}")
        if options["draw"]:
            self._draw(board, Path(options["draw"]))
        if options["balance"]:
            self._balance(board, options)

    def _say(self, text: str) -> None:
        """A name that this terminal has no letters for is spelt in escapes."""
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write(text.encode(encoding, "backslashreplace").decode(encoding))

    def _draw(self, board: Board, picture: Path) -> None:
        # Or a slip of the shell's completion would write over a map.
        if picture.suffix.lower() != ".svg":
            raise CommandError(f"The picture is an SVG file, so end {picture} in .svg.")
        try:
            picture.write_text(as_svg(board), encoding="utf-8")
        except OSError as error:
            raise CommandError(f"Can't write the picture: {error}") from None
        self._say(f"Drew it in {picture}")

    def _balance(self, board: Board, options: dict[str, Any]) -> None:
        console = Console(file=cast(IO[str], self.stdout), highlight=False)
        run = {name: options[name] for name in ("games", "seed", "jobs")}
        try:
            with console.capture() as report:
                show_balance(console, board, options["mode"], board.seats, **run)
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)
        self._say(report.get())


def _notes(path: Path, board: Board) -> Iterator[str]:
    """What its author will want to know, though a game on it would work."""
    shipped = [] if path.resolve().parent == MAPS else [file.stem for file in MAPS.glob("*.json")]
    if fault := name_fault(path.stem, shipped):
        yield f"a host's folder would skip this file, because {fault}"
    if board.scenery and not finders.find(f"maps/{board.scenery}"):
        yield f"static/maps/ has no {board.scenery}, so the board will be plain parchment."
    for i, route in enumerate(board.routes):
        if Arc(board, route).pitch < SHORTEST_CAR:
            place = describe("routes", i, board.cities[route.a].name, board.cities[route.b].name)
            yield f"{place}: its cars are too short to read. Move its cities apart, or bend it."
