import random
from collections import Counter
from itertools import combinations

import pytest

from games.events.rules.seating import plan_round, table_sizes

CLASSIC, LARGE = range(2, 5), range(5, 7)


def evening(people, allowed, rounds, seed=0):
    tables, byes, rng = [], [], random.Random(seed)
    for _ in range(rounds):
        plan = plan_round(range(1, people + 1), allowed, tables, byes, rng)
        assert sorted([*sum(plan.tables, []), *plan.byes]) == list(range(1, people + 1))  # noqa: RUF017
        tables, byes = [*tables, *plan.tables], [*byes, *plan.byes]
    return tables, byes


@pytest.mark.parametrize(
    ("people", "allowed", "sizes"),
    [
        (11, CLASSIC, [4, 4, 3]),
        (5, CLASSIC, [3, 2]),
        (9, CLASSIC, [3, 3, 3]),
        (2, CLASSIC, [2]),
        (1, CLASSIC, []),
        (200, CLASSIC, [4] * 50),
        (7, range(2, 3), [2, 2, 2]),
        (7, LARGE, [6]),
        (11, LARGE, [6, 5]),
        (4, LARGE, []),
    ],
)
def test_tables_are_as_few_and_as_even_as_the_board_allows(people, allowed, sizes):
    assert table_sizes(people, allowed) == sizes


@pytest.mark.parametrize(("people", "rounds"), [(16, 2), (20, 3), (200, 5)])
def test_nobody_meets_a_rival_twice_when_there_are_enough_to_go_round(people, rounds):
    tables, _ = evening(people, CLASSIC, rounds)
    met = Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))
    assert max(met.values()) == 1


def test_eight_at_two_tables_repeat_as_few_pairs_as_they_must():
    tables, _ = evening(8, CLASSIC, 2)
    met = Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))
    assert Counter(met.values())[2] == 4


@pytest.mark.parametrize("seed", range(5))
def test_everyone_at_one_table_goes_first_once_before_anyone_does_twice(seed):
    tables, _ = evening(4, CLASSIC, 4, seed)
    assert sorted(table[0] for table in tables) == [1, 2, 3, 4]


def test_nobody_sits_out_twice_before_everyone_has_once():
    _, byes = evening(7, LARGE, 7)
    assert sorted(byes) == list(range(1, 8))


def test_grouped_by_standing_the_leaders_share_the_first_table():
    plan = plan_round([9, 3, 5, 1, 8, 2, 7], CLASSIC, [], [], random.Random(0), keep_order=True)
    assert list(map(set, plan.tables)) == [{9, 3, 5, 1}, {8, 2, 7}]
