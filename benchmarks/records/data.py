"""Made-up finished games for the records benchmark. They have no frames, as no list reads those."""

import random
import sys
from datetime import timedelta
from itertools import accumulate

from django.core.management import call_command
from django.db import connection, transaction
from django.utils import timezone

from accounts import identity
from accounts.models import Player, Token
from games.engines.catalog import engines
from games.models import Game, Record, Room, SeatRecord

BATCH = 2000
SHARE_WITH_BOTS = 0.25
LEVELS = "beginner", "expert", "master", "grandmaster"


def fill(games: int, players: int) -> None:
    if connection.introspection.table_names():
        sys.exit("That database is not empty.")
    call_command("migrate", verbosity=0)
    people = Player.objects.bulk_create(Player(name=f"Player {n}") for n in range(players))
    # A few play very often, and most seldom.
    habits = list(accumulate(1 / (rank + 15) for rank in range(players)))
    room, rng = Room.objects.create(status="closed"), random.Random(1)
    for first in range(0, games, BATCH):
        tables = {
            number: list(
                dict.fromkeys(rng.choices(people, cum_weights=habits, k=rng.randint(2, 4)))
            )
            for number in range(first, min(games, first + BATCH))
        }
        _store(tables, room, games, rng)
    if connection.vendor == "postgresql":
        # Autovacuum would have, long before a site had this many.
        connection.cursor().execute("ANALYZE")


def busiest_player() -> tuple[str, int]:
    """Their token and their id."""
    player = Player.objects.order_by("pk").first()
    # Only `fill` makes a game with no seats, and a real site's first player must get no token.
    if player is None or not Game.objects.filter(seats=[]).exists():
        sys.exit("That database was not filled by this benchmark.")
    return identity.issue(Token, player), player.pk


@transaction.atomic
def _store(tables: dict[int, list[Player]], room: Room, total: int, rng: random.Random) -> None:
    games, records, seats = [], [], []
    for number, table in tables.items():
        engine = rng.choice(list(engines().values()))
        ended = timezone.now() - timedelta(minutes=5 * (total - number))
        shared = {"game": engine.key, "listed": rng.random() < 0.8, "finished_at": ended}
        blank = {"options": {}, "seats": [], "result": [], "version": 1, "recorded": True}
        games.append(
            Game(id=rng.randbytes(12).hex(), room=room, started_at=ended, **shared, **blank)
        )
        level = rng.choice(LEVELS) if rng.random() < SHARE_WITH_BOTS else ""
        exclusion = Record.Exclusion.BOTS if level else ""
        records.append(
            Record(source=games[-1], moves=200, watchdog_moves=0, exclusion=exclusion, **shared)
        )
        seated: list[Player | None] = [*table, *[None] * (2 if level else 0)]
        rng.shuffle(seated)
        seats += [
            SeatRecord(
                record=records[-1],
                seat=seat,
                player=player,
                bot="" if player else level,
                bot_number=0 if player else seat + 1,
                place=seat + 1,
                forfeited=False,
                score=rng.randrange(120),
                rated=not level,
                stats={stat: rng.randrange(40) for stat in engine.stat_labels},
            )
            for seat, player in enumerate(seated)
        ]
    Game.objects.bulk_create(games)
    Record.objects.bulk_create(records)
    SeatRecord.objects.bulk_create(seats)
