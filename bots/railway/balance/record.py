"""Counting what happens on a map as bots play on it."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, field

from bots.arena.match import Match, showings
from bots.arena.table import MOST_MOVES
from games.engines.railway.rules.supply import can_deal
from games.engines.railway.state import State


class Record(Struct, frozen=True):
    """What one game, or many, says of the map."""

    wins: Counter[int] = field(default_factory=Counter)
    claimed: Counter[int] = field(default_factory=Counter)
    kept: Counter[int] = field(default_factory=Counter)
    completed: Counter[int] = field(default_factory=Counter)
    won_with: Counter[int] = field(default_factory=Counter)
    offered: Counter[int] = field(default_factory=Counter)
    joined: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By a route's cities, so that either half of a double route counts, once."""
    play: Counter[str] = field(default_factory=Counter)
    """`turns`, `dry_turns` that had no card to deal, `dry_games`, and games that `stalled`."""


def record_of(match: Match, number: int) -> Record:
    table, record, dry_turns = match.table(number), Record(), set()
    state: State = table.state
    while table.moves < MOST_MOVES and (awaited := table.awaited()):
        record.offered.update(state.players[awaited[0]].offered)
        if not can_deal(state):
            dry_turns.add(state.turn_number)
        table.play(table.moves + 1)

    record.play.update(
        turns=state.turn_number,
        dry_turns=len(dry_turns),
        dry_games=int(bool(dry_turns)),
        stalled=int(state.end_reason != "final_round"),
    )
    record.claimed.update(r for r, owner in enumerate(state.route_owners) if owner is not None)
    routes = state.track.routes
    record.joined.update({(routes[r].a, routes[r].b) for r in record.claimed})
    for seat, showing in enumerate(showings(table)):
        player, won = state.players[seat], int(showing.win > 0)
        record.wins[seat] += won
        record.kept.update(player.tickets)
        record.completed.update(player.complete)
        record.won_with.update(player.tickets * won)
    return record


def total_of(records: Iterable[Record]) -> Record:
    total = Record()
    for record in records:
        for name in Record.__struct_fields__:
            getattr(total, name).update(getattr(record, name))
    return total
