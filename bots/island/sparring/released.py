"""The master of release 0.1.0: a yardstick, whose moves must never change."""

from pathlib import Path

import msgspec

from bots.island.master.player import Master
from bots.island.master.weights import Weights

WEIGHTS = msgspec.json.decode(Path(__file__).with_name("released.json").read_bytes(), type=Weights)
RELEASED_MASTER = Master(WEIGHTS)
