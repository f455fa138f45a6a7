"""The trained network's file."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Weights = dict[str, NDArray[np.float32]]

TRAINED_FILE = Path(__file__).with_name("network.npz")


def read(path: Path) -> Weights:
    with np.load(path) as stored:
        return {name: stored[name].astype("f4") for name in stored.files}


def write(path: Path, weights: Weights) -> None:
    np.savez_compressed(path, allow_pickle=False, **{k: w.astype("f2") for k, w in weights.items()})


@cache
def trained() -> Weights:
    return read(TRAINED_FILE)
