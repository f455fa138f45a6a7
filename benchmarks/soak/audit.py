"""Holds what is stored to what the players were told. Each failure is one sentence."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from benchmarks.soak.ledger import Command, Ledger, ShownMove

Query = Callable[[str], Sequence[Sequence[Any]]]


class Row(NamedTuple):
    n: int
    at: float
    entry: dict[str, Any]


@dataclass
class Stored:
    logs: dict[str, list[Row]]
    """By room code."""
    results: dict[str, Any]
    """By game id."""
    records: list[tuple[str, int, int]]
    """Each one's game id, moves and seats."""
    misrated: list[int]
    """Players whose rating counts more or fewer games than they have had rated."""

    @classmethod
    def read(cls, query: Query) -> "Stored":
        logs = defaultdict(list)
        for code, n, at, data in query(
            "SELECT code, n, at, data FROM games_logentry "
            "JOIN games_room room ON room.id = room_id ORDER BY n"
        ):
            logs[code].append(Row(n, at, json.loads(data)))
        results = query("SELECT id, CAST(result AS text) FROM games_game")
        records = query(
            "SELECT source_id, moves, (SELECT COUNT(*) FROM games_seatrecord "
            "WHERE record_id = record.id) FROM games_record record"
        )
        misrated = query(
            "SELECT id FROM accounts_player player WHERE "
            "(SELECT COALESCE(SUM(games), 0) FROM games_rating WHERE player_id = player.id) <> "
            "(SELECT COUNT(rating) FROM games_seatrecord WHERE player_id = player.id)"
        )
        return cls(
            logs,
            {game_id: json.loads(result) for game_id, result in results},
            [(game_id, moves, seats) for game_id, moves, seats in records],
            [player for (player,) in misrated],
        )


def audit(ledger: Ledger, stored: Stored) -> Iterator[str]:
    logged: set[ShownMove] = set()
    for code in sorted({command.room for command in ledger.commands} | stored.logs.keys()):
        log = stored.logs.get(code, [])
        if [row.n for row in log] != list(range(1, len(log) + 1)):
            yield f"Room {code} has a gap in its log."
        yield from _commands([each for each in ledger.commands if each.room == code], log)
        for game in _games(log):
            moves = _moves(game)
            logged.update(moves)
            yield from _ending(game, len(moves), stored)
    for move in sorted(ledger.shown - logged):
        yield f"Move {move.seq} of game {move.game_id} was shown, but is not in the log."
    for game_id, result in ledger.results:
        if stored.results.get(game_id) != result:
            yield f"Game {game_id} was shown with another result than is stored."
    for player in stored.misrated:
        yield f"Player {player} was not rated once for each rated game."


def _commands(commands: Sequence[Command], log: Sequence[Row]) -> Iterator[str]:
    rows = defaultdict(list)
    for row in log:
        if receipt := row.entry.get("receipt"):
            rows[receipt[1]].append(row)
    placed = []
    for command in commands:
        found, name = rows.pop(command.id, []), f"Command {command.id} in room {command.room}"
        if len(found) > 1:
            yield f"{name} is in the log {len(found)} times."
        elif command.acknowledged is not None and not found:
            yield f"{name} was acknowledged, but is not in the log."
        # An earlier copy may have waited in a frozen server until it was legal again.
        elif command.refused and found and command.sendings == 1:
            yield f"{name} was refused, but is in the log."
        elif (
            found and not (command.action or {}).items() <= found[0].entry.get("action", {}).items()
        ):
            yield f"{name} is in the log as another move."
        if found and command.acknowledged is not None:
            placed.append((found[0].n, command))
    for command_id in rows:
        yield f"Command {command_id} is in the log, but was never sent."
    yield from _order([command for _, command in sorted(placed, key=lambda pair: pair[0])])


def _order(as_logged: Sequence[Command]) -> Iterator[str]:
    """Nothing may come after a command that was sent only once it had been acknowledged."""
    latest = -1
    for command in as_logged:
        if command.acknowledged is not None and command.acknowledged < latest:
            yield f"Command {command.id} in room {command.room} is out of order."
        latest = max(latest, command.sent)


def _games(log: Sequence[Row]) -> list[list[Row]]:
    games: list[list[Row]] = []
    for row in log:
        if row.entry["type"] == "started":
            games.append([])
        if games:
            games[-1].append(row)
    return games


def _moves(game: Sequence[Row]) -> list[ShownMove]:
    moved = (row for row in game if row.entry["type"] == "moved")
    return [
        ShownMove(game[0].entry["game_id"], seq, row.entry["seat"], row.entry["by"], row.at)
        for seq, row in enumerate(moved, 1)
    ]


def _ending(game: Sequence[Row], moves: int, stored: Stored) -> Iterator[str]:
    game_id, seats = game[0].entry["game_id"], len(game[0].entry["seats"])
    endings = Counter(row.entry["type"] for row in game)["finished"]
    records = [record for record in stored.records if record[0] == game_id]
    if endings != 1:
        yield f"Game {game_id} finished {endings} times."
    elif len(records) != 1:
        yield f"Game {game_id} has {len(records)} records."
    elif records != [(game_id, moves, seats)]:
        yield f"Game {game_id} has a record that disagrees with its log."
