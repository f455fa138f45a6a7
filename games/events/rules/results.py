"""What an event remembers of each table."""

from typing import NamedTuple


class Placing(NamedTuple):
    """How one seat did. `entrant` is None for a bot."""

    entrant: int | None
    place: int
    score: int


Result = tuple[Placing, ...]
"""One table's, in seat order."""


class Round(NamedTuple):
    tables: tuple[Result, ...]
    """Those that have a result."""
    byes: frozenset[int] = frozenset()
    """Those who came, and for whom no table had a seat."""
