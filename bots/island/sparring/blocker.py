"""A master that plays against the table. It takes the corners and roads that rivals are heading
for, keeps the robber on the leader, and trades with nobody who is ahead of it."""

import random

from msgspec.structs import replace

from bots.island.master.player import Master, Trading
from bots.island.master.search import Search
from bots.island.master.trading import Trader
from bots.island.master.weights import tuned
from bots.island.shopping import Pile


class Blocker(Master):
    def trader(self, search: Search, rng: random.Random) -> Trading:
        return _Embargo(search, rng)


class _Embargo(Trader):
    def merit(self, partner: int, give: Pile, get: Pile) -> float:
        if self.position.likely_points(partner) > self.position.me.points + 1:
            return -1.0
        return super().merit(partner, give, get)


_W = tuned()
BLOCKER = Blocker(replace(_W, denial=5 * _W.denial, threat=2 * _W.threat))
