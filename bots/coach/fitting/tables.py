"""The games that the coach learns from: every board, size of table and mix of levels."""

import random
from collections.abc import Sequence
from typing import Any

from bots import catalog
from bots.catalog import Strategy
from bots.coach.playing import play_on
from games.engines.catalog import engine_for
from games.engines.chance import RandomChance, RecordedChance
from games.engines.contract import AnyEngine, BoardChoice
from games.engines.sight import Decision, Sight
from games.reviews.coach import PlayedGame

MOST_MOVES = 1500
"""A table of weak bots may never finish, and is then ranked by points."""
STRONG = ("expert", "expert", "master")
MIXED = ("random", "beginner", "beginner", "beginner", "expert", "expert", "expert", "master")
SEAT_ODDS = {2: 4, 3: 1, 4: 4, 5: 0.6, 6: 0.4}
OTHER_BOARD, OTHER_OPTION = 0.45, 0.25
CARELESS_SEATS = 0.3


class Careless:
    """A bot that now and then moves at random, so that the games show what a slip costs."""

    OPENING_MOVES, IN_THE_OPENING, LATER, AFTER_A_SLIP = 3, 0.4, 0.04, 0.5

    def __init__(self, strategy: Strategy) -> None:
        self._strategy, self._moves, self._slipped = strategy, 0, False

    def __call__(self, sight: Sight, rng: random.Random) -> Decision:
        self._moves += 1
        odds = self.AFTER_A_SLIP if self._slipped else self.LATER
        if self._moves <= self.OPENING_MOVES:
            odds = self.IN_THE_OPENING
        self._slipped = rng.random() < odds
        if not self._slipped:
            return self._strategy(sight, rng)
        kind = rng.choice(list(dict.fromkeys(map(type, sight.legal))))
        alike: list[Any] = [action for action in sight.legal if type(action) is kind]
        return Decision(rng.choice(alike))


def varied_game(game: str, number: int) -> PlayedGame:
    engine, rng = engine_for(game), random.Random(f"fitting {game} {number}")
    options = varied_options(engine, rng)
    sizes = engine.seats_for(options)
    (seats,) = rng.choices(sizes, [SEAT_ODDS[size] for size in sizes])
    levels = rng.choices(rng.choice((STRONG, STRONG, MIXED)), k=seats)
    bots = [catalog.strategy(game, level) for level in levels]
    bots = [Careless(bot) if rng.random() < CARELESS_SEATS else bot for bot in bots]
    return play(engine, options, levels, bots, rng)


def varied_options(engine: AnyEngine, rng: random.Random) -> Any:
    chosen = {}
    for field in engine.option_fields():
        odds = OTHER_BOARD if isinstance(field.choices[0], BoardChoice) else OTHER_OPTION
        if rng.random() < odds:
            chosen[field.name] = rng.choice(field.choices).value
    return engine.read_options(chosen)


def play(
    engine: AnyEngine,
    options: Any,
    levels: Sequence[str | None],
    bots: Sequence[Strategy],
    rng: random.Random,
    most_moves: int = MOST_MOVES,
) -> PlayedGame:
    chance = RandomChance(random.Random(rng.random()))
    dealing = RecordedChance(chance)
    state = engine.set_up(options, len(bots), dealing)
    moves = play_on(engine, options, state, [[] for _ in bots], bots, chance, rng, most_moves)
    standings = engine.result(state) or engine.end_by_points(state)[1]
    places = [standing.place for standing in standings]
    return PlayedGame(engine, options, dealing.outcomes, moves, places, levels)
