"""Which options, boards and numbers of seats a game is tried with."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from games.conformance.kit import Kit
from games.engines.contract import AnyEngine, BoardChoice

Table = tuple[Any, int]
"""A game's options, and its number of seats."""


@cache
def tables(kit: Kit) -> list[Table]:
    """Each set of options with each number of seats. Where a game offers several boards, those
    are shared out among them, so that a new board doesn't multiply the suite's time. Options that
    name a board are played on it in full."""
    engine = kit.engine
    boards = [
        {field.name: choice.value}
        for field in engine.option_fields()
        for choice in field.choices
        if isinstance(choice, BoardChoice)
    ] or [{}]
    named = [each for each in kit.options if boards[0].keys() & each.keys()]
    general = [each for each in kit.options if each not in named] or [{}]
    shared = (_every_size(engine, ({**each, **board} for each in general)) for board in boards)
    shares = [table for each in shared for table in _share(each, len(boards))]
    return shares + _every_size(engine, named)


def _every_size(engine: AnyEngine, sets: Iterable[Mapping[str, object]]) -> list[Table]:
    read = map(engine.read_options, sets)
    return [(options, seats) for options in read for seats in engine.seats_for(options)]


def _share(every: list[Table], among: int) -> list[Table]:
    """Evenly spaced, and always with the first and last: the smallest table and the largest."""
    count = max(2, math.ceil(len(every) / among))
    if count >= len(every):
        return every
    return [every[round(at * (len(every) - 1) / (count - 1))] for at in range(count)]
