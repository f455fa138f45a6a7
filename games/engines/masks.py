"""Sets of small indexes, kept as integers with one bit for each: cheap to copy and to combine."""

from collections.abc import Iterable
from functools import lru_cache

Mask = int


def mask_of(indexes: Iterable[int]) -> Mask:
    return sum(1 << index for index in set(indexes))


@lru_cache(maxsize=4096)
def members(mask: Mask) -> tuple[int, ...]:
    """
    >>> members(0b10110)
    (1, 2, 4)
    """
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(found)
