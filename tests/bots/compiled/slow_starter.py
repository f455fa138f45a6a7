"""A compiled level's module, whose loading goes as the test says through a file."""

import os
import time
from pathlib import Path

from games.engines.sight import Decision


def warm_up():
    signal = Path(os.environ["LOADING"])
    while not (word := signal.read_text()):
        time.sleep(0.01)
    if word == "fail":
        raise ImportError("LLVM is unwell")


def decide(sight, rng):
    if sight.for_hint:
        raise RuntimeError("the bot's own bug")
    return Decision(sight.legal[0], f"compiled, at {sight.effort}")
