"""How often each player has to come to a slow game of Island Rivals for four, beside their turns.

Four experts play, by the room's own rules. Whoever the table waits for comes, and stays until it
no longer waits for them, or until they are waiting for answers.
"""

import argparse
import os
import random
from collections import Counter
from statistics import fmean
from typing import Any, NamedTuple

import django
import msgspec
from msgspec.structs import replace

from bots.catalog import decide

SPARING = {"discard": "even", "forced": True}


class Habits(NamedTuple):
    orders: dict[str, Any]
    offers: bool = False
    """They make one in each turn if they want to, and everyone who is asked comes to answer."""


HABITS = {
    "No standing orders": Habits({}),
    "Standing discards and forced steps": Habits(SPARING),
    "Those, and ending a turn with nothing to build": Habits(SPARING | {"pass": True}),
    "Standing discards and forced steps, with every offer answered": Habits(SPARING, offers=True),
}


def play(habits: Habits, seed: int, level: str = "expert") -> tuple[Counter[int], Counter[int]]:
    """Each seat's visits, and its turns, those of the set-up included."""
    from games.rooms.state.setup.options import DAY
    from games.rooms.state.waits import waits_of
    from tests.games.rooms.rehearsal import Rehearsal

    room: Any = Rehearsal(4, "island", "private", turn_timer=DAY)
    room.rng.seed(seed)
    game = room.do(1, "start").game
    for player in room.table.people:
        room.do(player, "order", orders=habits.orders)
    visits: Counter[int] = Counter()
    here = None
    while waits := waits_of(room.replica):
        # The last to move goes on if they can, but an offer's answers come before its maker.
        wait = min(waits, key=lambda each: (each.why != "asked", each.seat != here))
        visits[wait.seat] += wait.seat != here
        here = wait.seat
        room.act(wait.player, **_choice(game, here, level, room.rng, offers=habits.offers))
    owners = {move.turn: move.seat for move in reversed(game.moves)}
    return visits, Counter(owners.values())


def _choice(game: Any, seat: int, level: str, rng: random.Random, *, offers: bool) -> Any:
    sight = game.sight(seat)
    if not offers or game.state.offers_made:
        me, view = replace(sight.me, can_offer=False), replace(sight.view, offers_left=0)
        sight = replace(sight, me=me, view=view)
    return msgspec.to_builtins(decide(level, sight, rng).action)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.visits", description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each row")
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "railway_rivals.settings")
    django.setup()
    print("| Players with | Turns each | Visits each | Visits to a turn | Most, for any player |")
    print("|---|---|---|---|---|")
    for name, habits in HABITS.items():
        games = [play(habits, seed) for seed in range(options.games)]
        seats = [(visits[seat], turns[seat]) for visits, turns in games for seat in turns]
        came, had = map(fmean, zip(*seats, strict=True))
        most = max(visits / turns for visits, turns in seats)
        print(f"| {name} | {had:.1f} | {came:.1f} | {came / had:.2f} | {most:.2f} |", flush=True)


if __name__ == "__main__":
    main()
