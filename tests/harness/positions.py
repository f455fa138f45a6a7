"""Starts a room in the middle of a game, by playing up to it and writing that to the room's log."""

import random
import sqlite3
from contextlib import closing

import msgspec

from bots.catalog import decide
from games.engines.chance import RandomChance, RecordedChance
from games.rooms.rules import moves
from games.rooms.state import entries
from games.rooms.state.entries import Entry, Logged
from games.rooms.state.replica import Replica
from games.rooms.state.setup.stakes import stakes_of

SEEDS = 200


def prepare(server, code, until, choose=None, chance=None):
    """Start the game in a lobby, with its seats in their present order, and play it to the first
    position where `until(game)` holds. `game` is a `RunningGame`, and is returned.

    `choose(game, seat)` gives each action, or None to leave it to the beginner. Seeded games are
    tried one after another, unless `chance` is given.
    """
    with closing(sqlite3.connect(server.database, timeout=30, uri=True)) as db, db:
        [(room_id,)] = db.execute("SELECT id FROM games_room WHERE code = ?", [code])
        rows = db.execute(
            "SELECT n, at, data FROM games_logentry WHERE room_id = ? ORDER BY n", [room_id]
        )
        lobby = [Logged(n, at, msgspec.json.decode(data, type=Entry)) for n, at, data in rows]
        now = server.now()
        tries = (_play(lobby, until, choose, chance, seed, now) for seed in range(SEEDS))
        found = next(filter(None, tries), None)
        assert found, "No game reached that position."
        game, played = found
        db.executemany(
            "INSERT INTO games_logentry (room_id, n, at, kind, data) VALUES (?, ?, ?, ?, ?)",
            [
                (room_id, each.n, now, each.entry.kind, msgspec.json.encode(each.entry).decode())
                for each in played
            ],
        )
        db.execute("UPDATE games_room SET status = 'playing' WHERE id = ?", [room_id])
    return game


def expert(game, seat):
    """A `choose` for positions that the beginner never reaches, such as an open offer."""
    return decide("expert", game.sight(seat), random.Random(game.seq)).action


def _play(lobby, until, choose, chance, seed, now):
    rng = random.Random(seed)
    chance = chance or RandomChance(rng)
    replica, played = Replica(lobby), []
    setup, seats = replica.table.setup, replica.table.seats
    engine, record = setup.engine, RecordedChance(chance)
    engine.set_up(engine.read_options(setup.game_options), len(seats), record)
    game_id = random.randbytes(12).hex()
    stakes = stakes_of(setup.room_options, [seat.player for seat in seats], {})
    made = [
        entries.Started(
            game_id, setup.game, engine.version, setup.game_options, seats, record.outcomes, stakes
        )
    ]
    while len(made) == 1:
        played.append(Logged(replica.n + 1, now, made[0]))
        replica.apply(played[-1])
        game = replica.running
        if until(game):
            return game, played
        seat = game.awaited[0]
        action = (choose and choose(game, seat)) or decide("beginner", game.sight(seat), rng).action
        made = moves.move(replica, seat, action, "bot" if seats[seat].bot else "player", chance)
    return None
