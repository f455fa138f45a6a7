"""Slow games for the sleeping benchmark. Each group of four has one real room, and copies of it."""

import random
from itertools import islice, product

from django.db import connection, transaction
from msgspec.structs import replace

from accounts.models import Player
from bots.catalog import decide
from games.engines.chance import RandomChance
from games.models import LogEntry, Room, RoomSeat
from games.rooms.rules import controls, moves
from games.rooms.state import entries
from games.rooms.state.entries import Entry, Logged, Seat, Started
from games.rooms.state.replica import Replica
from games.rooms.state.setup.options import DAY, Visibility, new_setup
from games.rooms.store.rooms import LETTERS, LONGER, store_room

MOVES = 40
GAMES_OF_A_GROUP = 100


def fill(games: int, players: dict[int, int]) -> None:
    """`players` gives the ids of some who are to be in them, and in how many."""
    rng = random.Random(1)
    scripts = {game: _script(game, rng) for game in ("railway", "island")}
    whole, part = divmod(games - sum(players.values()), GAMES_OF_A_GROUP)
    groups = [*players.items(), *[(0, GAMES_OF_A_GROUP)] * whole, *[(0, part)] * bool(part)]
    codes = map("".join, product(LETTERS, repeat=LONGER))
    with transaction.atomic():
        for number, (member, count) in enumerate(groups):
            people = [Player.objects.create(name=f"Player {n}").pk for n in range(4)]
            people[0] = member or people[0]
            game = rng.choice(list(scripts))
            visibility: Visibility = "public" if number % 2 else "private"
            room = _room(people, game, visibility, scripts[game])
            _copy(room, list(islice(codes, count - 1)))


def _lobby(people: list[int], game: str, visibility: Visibility) -> list[Entry]:
    setup = new_setup(game, visibility, {"turn_timer": 3 * DAY})
    return [entries.Opened(people[0], setup), *map(entries.Joined, people)]


def _script(game: str, rng: random.Random) -> list[Entry]:
    lobby = _lobby([1, 2, 3, 4], game, "private")
    replica = Replica([Logged(n, 0, entry) for n, entry in enumerate(lobby, 1)])
    chance = RandomChance(rng)
    played = controls.start(replica.table, chance)
    for _ in range(MOVES):
        replica.apply(Logged(replica.n + 1, 0, played[-1]))
        running = moves.running_game(replica)
        action = decide("beginner", running.sight(running.awaited[0]), rng).action
        played += moves.move(replica, running.awaited[0], action, "player", chance)
    return played


def _room(people: list[int], game: str, visibility: Visibility, script: list[Entry]) -> Room:
    started, *played = script
    assert isinstance(started, Started)
    started = replace(started, seats=tuple(map(Seat, people)))
    room = store_room([*_lobby(people, game, visibility), started, *played], opener_id=people[0])
    # As if its people had gone long ago.
    room.seen_at = 0
    room.save()
    return room


def _copy(room: Room, codes: list[str]) -> None:
    fields = Room.objects.filter(pk=room.pk).values().get()
    Room.objects.bulk_create(Room(**fields | {"id": None, "code": code}) for code in codes)
    with connection.cursor() as cursor:
        for model, columns in (
            (LogEntry, "n, at, kind, data, waits"),
            (RoomSeat, "position, player_id"),
        ):
            table = model._meta.db_table
            cursor.execute(
                f"INSERT INTO {table} (room_id, {columns}) SELECT twin.id, {columns} "
                f"FROM {Room._meta.db_table} twin, {table} WHERE twin.id > %s AND room_id = %s",
                [room.pk, room.pk],
            )
