"""Positions set out piece by piece, and played through the engine's own front door."""

import random
import re
from itertools import pairwise

import pytest

from games.engines.chance import RandomChance, ScriptedChance
from games.engines.contract import IllegalAction
from games.engines.island.actions import EndTurn, Roll
from games.engines.island.components.dev_cards import DEV_CARDS
from games.engines.island.components.geometry import EDGE_ENDS, HEX_VERTICES, POINTS
from games.engines.island.components.resources import Cards, hand_over
from games.engines.island.engine import ENGINE
from games.engines.island.options import IslandOptions
from games.engines.island.rules import awards, building
from games.engines.island.state import Phase

MIDDLE = 9
RING = HEX_VERTICES[MIDDLE]
"""The corners of the middle hex, clockwise from the top."""


def row(y):
    """The corners of a zigzag across the island, from left to right."""
    return sorted((v for v, point in enumerate(POINTS) if point[1] in y), key=POINTS.__getitem__)


NORTH_COAST, NORTH, UPPER = row((-8, -7)), row((-5, -4)), row((-2, -1))
LOWER, SOUTH, SOUTH_COAST = row((1, 2)), row((4, 5)), row((7, 8))
"""Six zigzags that share no corner, with 7, 9, 11, 11, 9 and 7 corners."""


def edge(a, b, edge_ends=EDGE_ENDS):
    return edge_ends.index((min(a, b), max(a, b)))


class Scene:
    """An empty board, on which seat 0 has just rolled."""

    def __init__(self, seats=3, phase=Phase.MAIN, seed=0, **options):
        self.state = ENGINE.set_up(
            IslandOptions(**options), seats, RandomChance(random.Random(seed))
        )
        self.board, self.players = self.state.board, self.state.players
        if phase is not Phase.SET_UP_SETTLEMENT:
            self.state.phase, self.state.rolled, self.state.round = phase, phase is Phase.MAIN, 1

    def settle(self, seat, *vertices):
        for vertex in vertices:
            building.put_settlement(self.state, seat, vertex)
        awards.measure_roads(self.state, range(len(self.players)))

    def city(self, seat, *vertices):
        self.settle(seat, *vertices)
        for vertex in vertices:
            building.put_city(self.state, seat, vertex)

    def road(self, seat, corners):
        for a, b in pairwise(corners):
            building.put_road(self.state, seat, edge(a, b, self.board.edges))
        awards.measure_roads(self.state, [seat])

    def give(self, seat, cards=None, **counts):
        hand_over(cards or Cards(**counts), self.state.bank, self.players[seat].hand)

    def deal(self, seat, *names):
        for kind in map(DEV_CARDS.index, names):
            self.state.deck[kind] -= 1
            self.players[seat].dev_cards[kind] += 1

    def hexes_of(self, resource):
        return [h for h, tile in enumerate(self.board.hexes) if tile.resource == resource]

    def play(self, action, seat=0, **outcomes):
        ENGINE.check(self.state, seat, action)
        chance = ScriptedChance(outcomes.items())
        events = ENGINE.apply(self.state, seat, action, chance)
        assert not chance.left
        return events

    def roll(self, total):
        first = max(1, total - 6)
        return self.play(Roll(), self.state.turn, dice=10 * first + total - first)

    def pass_turn_to(self, seat):
        """Up to the moment before that seat's roll, with no roll on the way."""
        while True:
            self.state.phase = Phase.MAIN
            events = self.play(EndTurn(), self.state.turn)
            if self.state.turn == seat:
                return events

    def refuses(self, action, reason, seat=0):
        before = self.state.copy()
        with pytest.raises(IllegalAction, match=re.escape(reason)):
            ENGINE.check(self.state, seat, action)
        assert action not in self.legal(seat)
        assert self.state == before

    def legal(self, seat=0, kind=object):
        return [action for action in ENGINE.legal(self.state, seat) if isinstance(action, kind)]

    def hand(self, seat):
        return Cards(*self.me(seat).hand.counts)

    def me(self, seat):
        return ENGINE.private_view(self.state, seat)

    @property
    def view(self):
        return ENGINE.view(self.state)

    @property
    def awaited(self):
        return list(ENGINE.awaited(self.state))

    @property
    def result(self):
        return ENGINE.result(self.state)
