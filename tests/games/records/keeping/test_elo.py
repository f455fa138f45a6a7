import random

import pytest

from games.records.keeping.elo import Change, Form, rate


def changes(forms, *places):
    return [change.rating_change for change in rate(forms, list(enumerate(places)))]


def settled(*ratings):
    return {player: Form(rating, 10, 0) for player, rating in enumerate(ratings)}


def test_newcomers_move_twice_as_fast_as_settled_players():
    assert changes({}, 1, 2) == [32, -32]
    assert changes(settled(1500, 1500), 1, 2) == [16, -16]
    assert changes(settled(1500), 1, 2) == [16, -32]


def test_an_upset_moves_ratings_further_than_the_expected_result():
    assert changes(settled(1900, 1500), 1, 2) == pytest.approx([32 / 11, -32 / 11])
    assert changes(settled(1900, 1500), 2, 1) == pytest.approx([-320 / 11, 320 / 11])


def test_a_table_is_rated_in_pairs_and_scaled_by_the_number_of_opponents():
    assert changes(settled(*[1500] * 5), 1, 2, 3, 4, 5) == [16, 8, 0, -8, -16]


def test_a_shared_place_is_a_draw():
    assert changes(settled(1500, 1500, 1500), 1, 1, 3) == [8, 8, -16]


def test_a_rating_settles_with_its_tenth_game():
    forms = {}
    marks = [rate(forms, [(1, 1), (2, 2)])[0].provisional for _ in range(11)]
    assert marks == [True] * 9 + [False] * 2
    assert (forms[1].games, forms[1].wins, forms[2].wins) == (11, 11, 0)


def test_settled_players_only_pass_points_among_themselves():
    rng = random.Random(1)
    forms = settled(*(rng.uniform(1000, 2000) for _ in range(5)))
    for _ in range(100):
        places = [rng.randint(1, 4) for _ in range(rng.randint(2, 5))]
        assert sum(changes(forms, *places)) == pytest.approx(0, abs=1e-9)


def test_nobody_is_rated_against_themselves():
    forms = {}
    assert rate(forms, [(7, 1), (7, 2)]) == [Change(), Change()]
    assert forms == {}
    both_seats = rate(forms, [(7, 1), (8, 2), (7, 3)])
    assert [change.rating_change for change in both_seats] == [None, 32, -32]
