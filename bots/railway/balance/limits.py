"""What counts as lopsided. docs/hosts/maps.md states these limits."""

from collections.abc import Iterator

from msgspec import Struct

from bots.arena.match import Match
from bots.arena.tally import interval
from bots.railway.balance.record import Record
from games.engines.railway.map import Board

SEAT_MARGIN = 0.2
"""How far a seat's wins may be from an even share, as a part of that share."""
ROUTE_CLAIMED = (0.02, 0.98)
TICKET_KEPT = 0.1
TICKET_COMPLETED = 0.7
TICKET_ODDS = 3
"""How many times better, or worse, a ticket may make its holder's odds of winning."""
DRY_TURNS = 0.05
STALLED_GAMES = 0.02


class Share(Struct, frozen=True):
    """Something that happened `count` times in `tries`, and the limits that it should keep to."""

    what: str
    count: float
    tries: int
    least: float = 0
    most: float = 1

    @property
    def is_past(self) -> bool:
        return self.tries > 0 and not self.least <= self.count / self.tries <= self.most

    @property
    def is_lopsided(self) -> bool:
        """Among hundreds of shares some pass a limit by luck, so the whole interval must."""
        low, high = interval(self.count, self.tries) if self.tries else (0, 1)
        return high < self.least or low > self.most


def shares(board: Board, total: Record, match: Match) -> Iterator[Share]:
    seats, games, play = len(match.levels), match.games, total.play
    for seat in range(seats):
        even = (1 - SEAT_MARGIN) / seats, (1 + SEAT_MARGIN) / seats
        yield Share(f"Seat {seat + 1} wins", total.wins[seat], games, *even)

    for pair in dict.fromkeys((route.a, route.b) for route in board.routes):
        what = f"Route {between(board, *pair)} is claimed"
        yield Share(what, total.joined[pair], games, *ROUTE_CLAIMED)

    fair = [odds / (odds + seats - 1) for odds in (1 / TICKET_ODDS, TICKET_ODDS)]
    for i, ticket in enumerate(board.tickets):
        name, kept = f"Ticket {between(board, ticket.a, ticket.b)}", total.kept[i]
        yield Share(f"{name} is kept", kept, total.offered[i], TICKET_KEPT)
        yield Share(f"{name} is completed", total.completed[i], kept, TICKET_COMPLETED)
        yield Share(f"{name} wins", total.won_with[i], kept, *fair)

    # One game's dry turns come together, so they are worth one try and not one each.
    dry = games * play["dry_turns"] / max(play["turns"], 1)
    yield Share("A turn has no card to deal", dry, games, most=DRY_TURNS)
    yield Share("A game stalls", play["stalled"], games, most=STALLED_GAMES)


def between(board: Board, a: int, b: int) -> str:
    return f"{board.cities[a].name}–{board.cities[b].name}"
