"""Pairs of whole games that one seat can't tell apart, but whose secrets differ."""

import gzip
import random
from collections import Counter
from functools import cache
from typing import NamedTuple

import msgspec

from games.engines.chance import RandomChance
from games.engines.retelling import Retelling, Step
from games.rooms.state.entries import Entry, Moved, Started
from games.rooms.state.playing.running_game import RunningGame
from tests.harness.environment import REPOSITORY

RECORDED = {"railway": "railway-race-bots", "island": "island-4"}
OF_EACH_KIND = 3


class Twins(NamedTuple):
    seat: int
    real: RunningGame
    retold: RunningGame


class _Recording(msgspec.Struct):
    log: list[Entry]


def recorded(key):
    """A whole game's start, and its moves."""
    packed = (REPOSITORY / f"tests/fixtures/0.1.0/{RECORDED[key]}.json.gz").read_bytes()
    started, *log = msgspec.json.decode(gzip.decompress(packed), type=_Recording).log
    return started, [entry for entry in log if isinstance(entry, Moved)]


@cache
def twins_of(key):
    """A few for each kind of move in a recorded game, spread over it."""
    started, moves = recorded(key)
    game, found, taken = RunningGame(started, 0), [], Counter()
    for made, move in enumerate(moves):
        kind = move.action["type"]
        is_due = made >= taken[kind] * len(moves) / OF_EACH_KIND
        if is_due and len(game.legal(move.seat)) > 1:
            pair = _twins(started, moves[:made], move.seat)
            if _secrets(pair.real) != _secrets(pair.retold):
                found.append(pair)
                taken[kind] += 1
        game.play(move, 0)
    return found


def _twins(started: Started, moves, seat):
    real = played(started, moves)
    engine = real.engine
    steps = [Step(move.seat, engine.read_action(move.action), move.chance) for move in moves]
    deal = Step(0, None, started.chance)
    telling = Retelling(engine, real.options, len(started.seats), [deal, *steps], seat)
    engine.deal_afresh(telling, RandomChance(random.Random(len(moves))))
    deal, *steps = telling.steps
    others = [Moved(s.seat, msgspec.to_builtins(s.action), s.outcomes, "bot") for s in steps]
    return Twins(seat, real, played(msgspec.structs.replace(started, chance=deal.outcomes), others))


def played(started, moves):
    game = RunningGame(started, 0)
    for move in moves:
        game.play(move, 0)
    return game


def _secrets(game):
    return [game.private_view(seat) for seat in range(len(game.started.seats))]
