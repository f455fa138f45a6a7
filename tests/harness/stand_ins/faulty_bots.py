"""The real pool, with some extra levels that go wrong."""

import os
from pathlib import Path

from bots import catalog
from bots.pool import BotPool
from games.engines.railway.actions import ForfeitTunnel
from games.engines.sight import Decision

FAULTS = ("throws", "hangs", "cheats", "crashes")


def decide(level, sight, rng):
    (Path(os.environ["DATA_DIR"]) / f"worker-{os.getpid()}").write_text(level)
    if level == "throws":
        raise RuntimeError("the bot's own bug")
    if level == "crashes":
        os._exit(1)
    while level == "hangs":
        os.sched_yield()
    if level == "cheats":
        return Decision(ForfeitTunnel())
    return catalog.decide(level, sight, rng)


class FaultyPool(BotPool):
    def __init__(self):
        super().__init__(decide)

    def levels(self, game):
        return (*FAULTS, *super().levels(game))
