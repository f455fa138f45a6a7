"""The master of release 0.1.0: a yardstick, whose moves must never change."""

import random
from pathlib import Path

import msgspec

from bots.island.master import robbing
from bots.island.master.player import ROBBER_DEALS, Master, Trading
from bots.island.master.search import Search
from bots.island.master.stakes import Stakes
from bots.island.master.tracking import sample_hands
from bots.island.master.weights import Weights
from bots.island.position import Position
from bots.island.sparring.released_trading import ReleasedStakes, ReleasedTrader
from games.engines.island.actions import MoveRobber

WEIGHTS = msgspec.json.decode(Path(__file__).with_name("released.json").read_bytes(), type=Weights)


class ReleasedMaster(Master):
    def stakes(self, position: Position) -> Stakes:
        return ReleasedStakes(position, self.weights, position.seat)

    def trader(self, search: Search, rng: random.Random) -> Trading:
        return ReleasedTrader(search, rng)

    def rob(self, search: Search, rng: random.Random) -> MoveRobber:
        deals = sample_hands(search.stakes.position, ROBBER_DEALS, rng, read_offers=False)
        return robbing.rob(search, deals, alarms={})


RELEASED_MASTER = ReleasedMaster(WEIGHTS)
