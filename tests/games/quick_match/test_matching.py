from games.quick_match.matching import Waiter, tables

SEATS = range(2, 5)


def seated(*waiting):
    """Each is a rating and a wait, and is known by its rating."""
    found = tables([Waiter(rating, rating, waited) for rating, waited in waiting], SEATS)
    return [sorted(each.player for each in table) for table in found]


def test_a_full_table_starts_at_once_with_those_nearest_the_longest_waiting():
    assert seated((1500, 3), (1590, 2), (1510, 1), (1480, 0), (1520, 0)) == [
        [1480, 1500, 1510, 1520]
    ]


def test_a_smaller_table_starts_once_two_have_waited_for_it():
    assert seated((1500, 300), (1510, 14), (1520, 0)) == []
    assert seated((1500, 300), (1510, 15), (1520, 0)) == [[1500, 1510, 1520]]


def test_the_reach_widens_with_time_until_anyone_will_do():
    assert seated((1500, 19), (1800, 19)) == []
    assert seated((1500, 20), (1800, 19)) == [[1500, 1800]]
    assert seated((1000, 45), (2400, 15)) == [[1000, 2400]]


def test_the_strong_and_the_weak_get_a_table_each():
    assert seated((1200, 16), (1900, 16), (1230, 16), (1950, 16)) == [[1200, 1230], [1900, 1950]]
