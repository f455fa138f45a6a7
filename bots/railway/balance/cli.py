"""`python -m bots.railway.balance`."""

import argparse
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path

import msgspec
from rich.console import Console

from bots.arena.arguments import add_run_arguments
from bots.arena.cli import with_progress
from bots.arena.match import Match, each_game
from bots.railway.balance.record import record_of, total_of
from bots.railway.balance.report import report
from games.engines.railway.engine import ENGINE
from games.engines.railway.map import DEFAULT_MAP, Board, MapError, load_map, map_names, read_map
from games.engines.railway.options import Mode, RailwayOptions


def show_balance(
    console: Console,
    board: Board,
    mode: Mode,
    tables: Iterable[int],
    games: int,
    seed: int,
    jobs: int,
) -> None:
    """Plays `games` at each size of table, and prints a report on each."""
    content = msgspec.json.encode(board).decode()
    for seats in sorted(set(tables)):
        experts = ("expert",) * seats
        match = Match(ENGINE.key, RailwayOptions(mode), experts, games, seed, board=content)
        total = total_of(with_progress(each_game(partial(record_of, match), games, jobs), games))
        console.print(report(board, total, match))


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Check a Railway map's balance with experts.")
    add_run_arguments(parser, games=400)
    parser.add_argument("--mode", choices=("race", "classic"), default="race")
    which = parser.add_mutually_exclusive_group().add_argument
    which("--map", choices=map_names(), default=DEFAULT_MAP)
    which("--file", type=Path, help="a map's file, wherever it is")
    table = parser.add_mutually_exclusive_group().add_argument
    table("--seats", type=int, choices=range(2, 7), default=4)
    table("--extremes", action="store_true", help="play the map's smallest and largest table")
    args = parser.parse_args(argv)

    try:
        board = read_map(args.file) if args.file else load_map(args.map)
    except MapError as error:
        sys.exit(str(error))
    fewest, most = board.seats
    if not (args.extremes or fewest <= args.seats <= most):
        parser.error(f"this map seats {fewest} to {most}, not {args.seats}. Give --seats.")
    tables = board.seats if args.extremes else [args.seats]
    show_balance(
        Console(highlight=False), board, args.mode, tables, args.games, args.seed, args.jobs
    )
