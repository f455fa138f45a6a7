"""Asks a bot about a position that a test has set out."""

import random

import pytest

from bots.island import STRATEGIES
from games.engines.chance import RandomChance
from games.engines.island.components.resources import Cards
from games.engines.island.engine import ENGINE
from games.engines.island.events import PlentyTaken
from games.engines.island.state import Phase
from games.engines.sight import Sight
from tests.games.engines.island.scene import NORTH, SOUTH, UPPER, Scene

every_level = pytest.mark.parametrize("level", STRATEGIES)
planners = pytest.mark.parametrize("level", ["expert", "master"])


def town(**options):
    """Three players, each with two settlements and a road from each."""
    scene = Scene(**options)
    for seat, corners in enumerate([UPPER, NORTH, SOUTH]):
        scene.settle(seat, corners[1], corners[7])
        scene.road(seat, corners[1:3])
        scene.road(seat, corners[6:8])
    scene.events = []
    return scene


def seen(scene, seat, **cards):
    """Cards that the whole table knows of."""
    scene.give(seat, **cards)
    scene.events.append(PlentyTaken(seat, Cards(**cards)))


def rivals_turn(scene):
    scene.events += scene.pass_turn_to(1)
    scene.state.phase, scene.state.rolled = Phase.MAIN, True
    return scene


def sight(scene, seat=0):
    return Sight.of(
        ENGINE, scene.state.options, scene.state, seat, ENGINE.events_for(scene.events, seat)
    )


def ask(level, scene, seat=0):
    decision = STRATEGIES[level](sight(scene, seat), random.Random(0))
    ENGINE.check(scene.state, seat, decision.action)
    return decision


def play_turn(level, scene):
    """Seat 0's actions until its turn or the game ends, with every offer declined."""
    actions, chance = [], RandomChance(random.Random(0))
    while scene.awaited and scene.view.turn == 0:
        seat = scene.awaited[0]
        action = ENGINE.default(scene.state, seat) if seat else ask(level, scene).action
        scene.events += ENGINE.apply(scene.state, seat, action, chance)
        actions += [] if seat else [action]
    return actions


def kinds(actions):
    return [type(action) for action in actions]
