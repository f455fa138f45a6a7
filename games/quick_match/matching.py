"""Who among those waiting should sit together now."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

FIRST_REACH = 100
REACH_A_SECOND = 10
ANYONE_AFTER_SECONDS = 45
SMALL_TABLE_SECONDS = 15


class Waiter(NamedTuple):
    player: int
    rating: float
    waited: float


def suit(a: Waiter, b: Waiter) -> bool:
    """By whichever has waited longer."""
    waited = max(a.waited, b.waited)
    reach = FIRST_REACH + REACH_A_SECOND * waited
    return waited >= ANYONE_AFTER_SECONDS or abs(a.rating - b.rating) <= reach


def tables(waiting: Sequence[Waiter], seats: range) -> Iterator[list[Waiter]]:
    """Each waiter in turn, from the longest waiting, gathers those nearest in rating."""
    left = sorted(waiting, key=lambda each: -each.waited)
    for first in list(left):
        if first not in left:
            continue
        table = [first]
        for other in sorted(left, key=lambda each: abs(each.rating - first.rating)):
            fits = other != first and len(table) < seats[-1]
            if fits and all(suit(other, seated) for seated in table):
                table.append(other)
        patient = sum(each.waited >= SMALL_TABLE_SECONDS for each in table)
        if len(table) == seats[-1] or patient >= seats[0]:
            left = [each for each in left if each not in table]
            yield table
