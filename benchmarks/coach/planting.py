"""Blunders that are planted in games with experts and masters."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from bots.coach.mistakes import Judge
from bots.coach.review import Moment, moments
from games.engines.chance import RandomChance
from games.engines.contract import Action
from games.engines.sight import Sight
from games.reviews.coach import PlayedGame

Planted = tuple[Sight, Action]
Planter = Callable[[PlayedGame, Moment, int, random.Random], Planted | None]
"""The blunder that a moment of a game has room for, if any, by the seat that is given."""


def sight_after(
    game: PlayedGame, moment: Moment, action: Action, viewer: int, rng: random.Random
) -> tuple[Sight, Any]:
    """If the mover did this instead: what one seat would then see, and the true state."""
    engine, state = game.engine, game.engine.copy(moment.state)
    engine.check(state, moment.move.seat, action)
    events = engine.apply(state, moment.move.seat, action, RandomChance(rng))
    shown = [*moment.shown[viewer], *engine.events_for(events, viewer)]
    return Sight.of(engine, game.options, state, viewer, shown), state


def report(
    games: Iterable[PlayedGame], planters: Mapping[str, Planter], most: int
) -> Iterator[str]:
    """Each kind is planted once in a game at most."""
    flags: dict[str, list[bool]] = {name: [] for name in planters}
    for number, game in enumerate(games):
        judge, rng = Judge(game.engine, len(game.places)), random.Random(number)
        strong = [seat for seat, level in enumerate(game.levels) if level in ("expert", "master")]
        left = [name for name in planters if len(flags[name]) < most]
        if not (strong and left):
            continue
        seat = rng.choice(strong)
        for moment in moments(game):
            for name in left[:]:
                planted = planters[name](game, moment, seat, rng)
                if planted:
                    flags[name].append(judge.mistake(*planted, moment.seq) is not None)
                    left.remove(name)
    yield "| Blunder | Planted | Flagged |"
    for name, flagged in flags.items():
        yield f"| {name} | {len(flagged)} | {sum(flagged)} |"
