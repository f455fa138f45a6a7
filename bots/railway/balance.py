"""Checks a map for lopsidedness by having experts play on it: `python -m bots.railway.balance`."""

import argparse
from collections import Counter
from collections.abc import Iterable
from functools import partial

from msgspec import Struct
from rich.console import Console, Group
from rich.table import Table

from bots.arena.arguments import add_run_arguments
from bots.arena.cli import with_progress
from bots.arena.match import Match, each_game, showings
from bots.arena.report import table_of
from bots.arena.tally import interval
from games.engines.railway.engine import ENGINE
from games.engines.railway.map import DEFAULT_MAP, Board, load_map, map_names
from games.engines.railway.options import RailwayOptions
from games.engines.railway.track import track_of

SHOWN = 4
"""From each end of a ranking."""


class Record(Struct, frozen=True):
    """What one game, or many, says of the map."""

    wins: Counter[int]
    claimed: Counter[int]
    kept: Counter[int]
    completed: Counter[int]
    won_with: Counter[int]


def record_of(match: Match, number: int) -> Record:
    table = match.table(number).play()
    record = _empty_record()
    record.claimed.update(
        r for r, owner in enumerate(table.state.route_owners) if owner is not None
    )
    for seat, showing in enumerate(showings(table)):
        player, won = table.state.players[seat], int(showing.win > 0)
        record.wins[seat] += won
        record.kept.update(player.tickets)
        record.completed.update(player.complete)
        record.won_with.update(player.tickets * won)
    return record


def total_of(records: Iterable[Record]) -> Record:
    total = _empty_record()
    for record in records:
        for field in Record.__struct_fields__:
            getattr(total, field).update(getattr(record, field))
    return total


def _empty_record() -> Record:
    return Record(*(Counter() for _ in Record.__struct_fields__))


def report(board: Board, total: Record, match: Match) -> Group:
    seats = table_of("Seat", "Wins", "95% interval")
    for seat in range(len(match.levels)):
        low, high = interval(total.wins[seat], match.games)
        seats.add_row(
            str(seat + 1), f"{total.wins[seat] / match.games:.1%}", f"{low:.1%} to {high:.1%}"
        )

    track, routes = track_of(board), table_of("Route", "Length", "Games claimed")
    ranked = sorted(range(len(board.routes)), key=total.claimed.__getitem__)
    for index in ranked[:SHOWN] + ranked[-SHOWN:]:
        route, share = board.routes[index], total.claimed[index] / match.games
        routes.add_row(f"{track.name_of(index)} ({route.color})", str(route.length), f"{share:.1%}")

    summary = (
        f"Routes never claimed: {len(board.routes) - len(total.claimed)}. "
        f"Tickets never kept: {len(board.tickets) - len(total.kept)}. "
        f"Kept tickets completed: {total.completed.total() / total.kept.total():.1%}."
    )
    by_success, by_wins = (_tickets(board, total, by) for by in (total.completed, total.won_with))
    return Group(seats, routes, by_success, by_wins, summary)


def _tickets(board: Board, total: Record, ranked_by: Counter[int]) -> Table:
    table = table_of("Ticket", "Points", "Kept", "Completed", "Holder won")
    ranked = sorted(total.kept, key=lambda ticket: ranked_by[ticket] / total.kept[ticket])
    for index in ranked[:SHOWN] + ranked[-SHOWN:]:
        ticket, kept = board.tickets[index], total.kept[index]
        table.add_row(
            f"{board.cities[ticket.a].name}–{board.cities[ticket.b].name}",
            str(ticket.points),
            str(kept),
            f"{total.completed[index] / kept:.1%}",
            f"{total.won_with[index] / kept:.1%}",
        )
    return table


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Check a Railway map's balance with experts.")
    add_run_arguments(parser, games=400)
    parser.add_argument("--map", choices=map_names(), default=DEFAULT_MAP)
    parser.add_argument("--mode", choices=("race", "classic"), default="race")
    parser.add_argument("--seats", type=int, choices=range(2, ENGINE.max_seats + 1), default=4)
    args = parser.parse_args(argv)

    options = RailwayOptions(args.mode, args.map)
    match = Match(ENGINE.key, options, ("expert",) * args.seats, args.games, args.seed)
    records = each_game(partial(record_of, match), match.games, args.jobs)
    total = total_of(with_progress(records, match.games))
    Console(highlight=False).print(report(load_map(args.map), total, match))


if __name__ == "__main__":
    main()
