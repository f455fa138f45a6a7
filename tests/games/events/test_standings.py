from itertools import product

import pytest

from games.events.rules.results import Placing, Round
from games.events.rules.standings import points_for, standings


def table(*seats):
    """Each seat is an entrant and its score."""
    return tuple(
        Placing(entrant, 1 + sum(other > score for _, other in seats), score)
        for entrant, score in seats
    )


def order(rows):
    return [(row.rank, row.entrant) for row in rows]


@pytest.mark.parametrize("size", range(2, 6))
def test_a_table_of_any_size_pays_fifty_a_head_whatever_the_ties(size):
    for scores in product(range(3), repeat=size):
        result = table(*enumerate(scores))
        assert sum(points_for(seat.place, result) for seat in result) == 50 * size


def test_points_go_by_the_share_of_rivals_beaten():
    rounds = [Round((table((1, 9), (2, 5), (3, 2)), table((4, 9), (5, 9), (None, 3), (6, 1))), {7})]
    points = {row.entrant: round(row.points) for row in standings(range(1, 9), rounds)}
    assert points == {1: 100, 2: 50, 3: 0, 4: 83, 5: 83, 6: 0, 7: 50, 8: 0}


def test_a_tie_goes_to_more_wins_then_stronger_rivals_then_the_higher_score():
    more_wins = [Round((table((1, 9), (3, 5)),), {2}), Round((table((1, 5), (3, 9)),), {2})]
    assert order(standings([2, 1, 3], more_wins)) == [(1, 1), (1, 3), (3, 2)]

    first = Round((table((1, 7), (3, 5)), table((2, 9), (4, 5))))
    stronger_rivals = [first, Round((table((3, 9), (4, 5)),))]
    assert [row.entrant for row in standings([1, 2, 3, 4], stronger_rivals)][:2] == [1, 3]
    assert order(standings([1, 2, 3, 4], [first])) == [(1, 2), (2, 1), (3, 3), (3, 4)]


def test_duplicate_play_compares_each_with_the_same_seat_elsewhere():
    played = Round(
        (table((1, 10), (2, 4), (5, 1)), table((3, 8), (4, 9)), table((6, 3), (None, 7)))
    )
    rows = {row.entrant: row for row in standings(range(1, 7), [played], duplicate=True)}
    margins = {entrant: row.same_seat for entrant, row in rows.items()}
    assert margins == {1: 4.5, 3: 1.5, 6: -6, 2: -5, 4: 5, 5: None}
    # Both won, and the margin comes before the score.
    assert (rows[4].rank, rows[1].rank) == (1, 2)


def test_the_final_orders_the_finalists_and_the_rest_follow():
    played = [Round((table((1, 9), (2, 7), (3, 5), (4, 3)),))]
    rows = standings([1, 2, 3, 4], played, final=table((1, 4), (2, 8)))
    assert [(row.entrant, row.final_place) for row in rows] == [
        (2, 1),
        (1, 2),
        (3, None),
        (4, None),
    ]
