"""Many games between the same bots, who move round one seat after each."""

import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from typing import TypeVar

from msgspec import Struct

from bots.arena.entrants import warmed_up
from bots.arena.table import Table
from games.engines.catalog import engine_for
from games.engines.contract import Options, Standing

T = TypeVar("T")


class Showing(Struct, frozen=True):
    """How one bot did in one game. It has no standing if the game was unfinished."""

    standing: Standing | None
    win: float
    thinking: list[float]


class Outcome(Struct, frozen=True):
    moves: int
    turns: int
    showings: list[Showing]
    """In the order of the match's bots."""


class Match(Struct, frozen=True):
    game: str
    options: Options
    levels: tuple[str, ...]
    games: int
    seed: int
    load: str | None = None
    """A module that registers the game, which each process that plays must import."""
    board: str | None = None
    """As JSON, to play on in place of the one that the options name."""

    def outcomes(self, jobs: int = 1, first: int = 0) -> Iterator[Outcome]:
        return each_game(self.outcome, self.games, jobs, first)

    def table(self, number: int) -> Table:
        """Game `number`, ready to play."""
        if self.load:
            import_module(self.load)
        seated = rotated([warmed_up(self.game, level) for level in self.levels], number)
        latest = engine_for(self.game)
        engine = latest.for_game(latest.version, self.board)
        return Table(engine, self.options, seated, f"{self.seed} game {number}")

    def outcome(self, number: int) -> Outcome:
        table = self.table(number).play()
        turns = table.engine.turn_number(table.state)
        return Outcome(table.moves, turns, rotated(showings(table), -number))


def showings(table: Table) -> list[Showing]:
    """By seat. A shared first place splits the win."""
    standings = table.engine.result(table.state)
    if standings is None:
        return [Showing(None, 0.0, thinking) for thinking in table.thinking]
    winners = sum(standing.place == 1 for standing in standings)
    return [
        Showing(standing, (standing.place == 1) / winners, thinking)
        for standing, thinking in zip(standings, table.thinking, strict=True)
    ]


def rotated(seats: list[T], steps: int) -> list[T]:
    """With whatever was in seat 0 now in seat `steps`."""
    cut = -steps % len(seats)
    return seats[cut:] + seats[:cut]


def each_game(play: Callable[[int], T], games: int, jobs: int, first: int = 0) -> Iterator[T]:
    """What comes of each game from number `first` on, in order, however many processes play."""
    numbers = range(first, games)
    if jobs == 1 or not numbers:
        yield from map(play, numbers)
        return
    pool = ProcessPoolExecutor(min(jobs, len(numbers)), multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(play, numbers)
    finally:
        pool.shutdown(cancel_futures=True)
