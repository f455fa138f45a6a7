"""Dividing people among tables, and ordering each table's seats."""

import random
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

Sitting = Sequence[int | None]
"""One table's entrants in their order of play, with None for a bot."""

SWAPS_FOR_EACH_PERSON = 150


class Plan(NamedTuple):
    tables: list[list[int]]
    byes: list[int]


def table_sizes(people: int, allowed: range) -> list[int]:
    """As few tables as seat everyone, and as even as can be. If that would leave some too small,
    as for seven on a board for five or six, it seats as many as it can."""
    fewest, most = allowed[0], allowed[-1]
    tables = min(-(-people // most), people // fewest)
    if not tables:
        return []
    size, larger = divmod(min(people, tables * most), tables)
    return [size + 1] * larger + [size] * (tables - larger)


def plan_round(
    people: Sequence[int],
    allowed: range,
    earlier: Sequence[Sitting],
    byes: Collection[int],
    rng: random.Random,
    *,
    keep_order: bool = False,
) -> Plan:
    """With `keep_order`, neighbours in `people` sit together. `byes` has an entry for each time
    that someone has sat out."""
    sizes, sat_out = table_sizes(len(people), allowed), Counter(byes)
    shuffled = rng.sample(people, len(people))
    resting = sorted(shuffled, key=lambda person: sat_out[person])[: len(people) - sum(sizes)]
    seated = [person for person in (people if keep_order else shuffled) if person not in resting]
    tables = [seated[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
    if not keep_order:
        _part_old_rivals(tables, _meetings(earlier), rng)
    return Plan([_order_of_play(table, earlier, rng) for table in tables], resting)


def _meetings(earlier: Sequence[Sitting]) -> Counter[tuple[int, int]]:
    met: Counter[tuple[int, int]] = Counter()
    for table in earlier:
        for a, b in combinations((each for each in table if each is not None), 2):
            met.update([(a, b), (b, a)])
    return met


def _part_old_rivals(
    tables: list[list[int]], met: Counter[tuple[int, int]], rng: random.Random
) -> None:
    """Swaps people at random, and keeps each swap that makes nothing worse."""

    def staleness(person: int, table: list[int], without: int) -> int:
        # Squared, so that a third meeting is worse than two second ones.
        return sum(met[person, other] ** 2 for other in table if other != without)

    stale = sum(staleness(person, table, person) for table in tables for person in table) // 2
    for _ in range(SWAPS_FOR_EACH_PERSON * sum(map(len, tables)) if len(tables) > 1 else 0):
        if not stale:
            return
        here, there = rng.sample(tables, 2)
        i, j = rng.randrange(len(here)), rng.randrange(len(there))
        a, b = here[i], there[j]
        before = staleness(a, here, a) + staleness(b, there, b)
        after = staleness(b, here, a) + staleness(a, there, b)
        if after <= before:
            here[i], there[j], stale = b, a, stale - before + after


def _order_of_play(table: list[int], earlier: Sequence[Sitting], rng: random.Random) -> list[int]:
    """Someone who has been first least, and then those who have so far sat latest."""

    def waited(person: int) -> float:
        sat = (each for each in earlier if person in each)
        return sum(each.index(person) / (len(each) - 1) - 0.5 for each in sat)

    order = sorted(rng.sample(table, len(table)), key=waited, reverse=True)
    first = min(order, key=lambda person: sum(each[0] == person for each in earlier))
    return [first, *(person for person in order if person != first)]
