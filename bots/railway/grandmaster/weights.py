"""The networks' weights, which `python -m bots.railway.grandmaster.training` writes."""

from functools import cache
from pathlib import Path
from typing import cast

import numpy as np

from bots.railway.grandmaster.kernels.compiling import Singles, layout
from bots.railway.grandmaster.kernels.mind import Network

FOLDER = Path(__file__).with_name("trained")
SHIPPED_MAPS, OTHER_MAPS = "shipped_maps.npy", "other_maps.npy"


def as_network(weights: Singles) -> Network:
    """The same memory, by layer."""
    return cast(Network, weights.view(layout(Network))[0])


def save(weights: Singles, file: Path) -> None:
    np.save(file, weights.astype(np.float16))


@cache
def trained(name: str = SHIPPED_MAPS) -> Network:
    return as_network(np.load(FOLDER / name).astype(np.float32))
