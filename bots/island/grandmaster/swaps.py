"""The trades that are looked at, as what the seat whose turn it is gains of each resource."""

from functools import cache

import numpy as np
from numpy.typing import NDArray


@cache
def swaps(*sizes: tuple[int, int]) -> NDArray[np.int8]:
    """Every trade of these sizes, each a number of cards given and a number got."""
    most = max((max(size) for size in sizes), default=0)
    rows = np.indices([2 * most + 1] * 5, np.int8).reshape(5, -1).T - most
    given, got = -rows.clip(max=0).sum(1), rows.clip(min=0).sum(1)
    wanted = np.zeros((5 * most + 1,) * 2, bool)
    for size in sizes:
        wanted[size] = True
    return np.ascontiguousarray(rows[wanted[given, got]])
