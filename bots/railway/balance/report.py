"""A map's balance at one size of table, for people. Names are `Text`, which is never markup."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from bots.arena.match import Match
from bots.arena.report import table_of
from bots.arena.tally import interval
from bots.railway.balance.limits import Share, between, shares
from bots.railway.balance.record import Record
from games.engines.railway.map import Board

T = TypeVar("T")

SHOWN = 4
"""From each end of a ranking."""


def report(board: Board, total: Record, match: Match) -> Group:
    return Group(
        f"{len(match.levels)} players, {match.games} games",
        _seats(total, match),
        _routes(board, total, match),
        _tickets(board, total, total.completed),
        _tickets(board, total, total.won_with),
        _summary(board, total, match),
        *_verdict([share for share in shares(board, total, match) if share.is_past]),
    )


def _seats(total: Record, match: Match) -> Table:
    table = table_of("Seat", "Wins", "95% interval")
    for seat in range(len(match.levels)):
        wins = total.wins[seat]
        table.add_row(str(seat + 1), f"{wins / match.games:.1%}", _range(wins, match.games))
    return table


def _routes(board: Board, total: Record, match: Match) -> Table:
    table = table_of("Route", "Length", "Games claimed")
    for index in _extremes(sorted(range(len(board.routes)), key=total.claimed.__getitem__)):
        route, share = board.routes[index], total.claimed[index] / match.games
        name = Text(f"{between(board, route.a, route.b)} ({route.color})")
        table.add_row(name, str(route.length), f"{share:.1%}")
    return table


def _tickets(board: Board, total: Record, ranked_by: Counter[int]) -> Table:
    table = table_of("Ticket", "Points", "Kept", "Completed", "Holder won")
    for index in _extremes(sorted(total.kept, key=lambda t: ranked_by[t] / total.kept[t])):
        ticket, kept = board.tickets[index], total.kept[index]
        table.add_row(
            Text(between(board, ticket.a, ticket.b)),
            str(ticket.points),
            str(kept),
            f"{total.completed[index] / kept:.1%}",
            f"{total.won_with[index] / kept:.1%}",
        )
    return table


def _summary(board: Board, total: Record, match: Match) -> str:
    play = total.play
    return (
        f"Routes never claimed: {len(board.routes) - len(total.claimed)}. "
        f"Tickets never kept: {len(board.tickets) - len(total.kept)}. "
        f"Kept tickets completed: {total.completed.total() / total.kept.total():.1%}.\n"
        f"Turns per player: {play['turns'] / match.games / len(match.levels):.1f}. "
        f"Games that stalled: {play['stalled']}.\n"
        f"The deck ran dry in {play['dry_games'] / match.games:.1%} of games, "
        f"for {play['dry_turns'] / play['turns']:.1%} of all turns."
    )


def _verdict(past: list[Share]) -> Iterator[RenderableType]:
    lopsided = [share for share in past if share.is_lopsided]
    doubtful = [share for share in past if not share.is_lopsided]
    if doubtful:
        yield _against_limits("In doubt, until more games are played", doubtful)
    if lopsided:
        yield _against_limits("Lopsided", lopsided)
    yield f"Lopsided: {len(lopsided)}. In doubt: {len(doubtful)}.\n"


def _against_limits(heading: str, past: list[Share]) -> Table:
    table = table_of(heading, "Share", "95% interval", "Limit")
    for share in past:
        found = share.count / share.tries
        limit = share.least if found < share.least else share.most
        table.add_row(
            Text(share.what), f"{found:.0%}", _range(share.count, share.tries), f"{limit:.0%}"
        )
    return table


def _range(count: float, tries: int) -> str:
    low, high = interval(count, tries)
    return f"{low:.1%} to {high:.1%}"


def _extremes(ranked: list[T]) -> list[T]:
    return ranked[:SHOWN] + ranked[SHOWN:][-SHOWN:]
