"""Asking a bot what it would do in a small game."""

import random

from bots import catalog
from games.engines.railway.engine import ENGINE


def decision(level, game, seed=0):
    sight = game.sight()
    decided = catalog.decide(level, sight, random.Random(seed))
    ENGINE.check(game.state, sight.seat, decided.action)
    return decided


def choice(level, game, seed=0):
    return decision(level, game, seed).action


def choices(level, game, seeds=40):
    return {choice(level, game, seed) for seed in range(seeds)}
