"""Which tables the suites play."""

from dataclasses import replace

import pytest

from games.conformance.tables import tables
from games.engines.catalog import engines
from games.engines.contract import BoardChoice
from tests.games.engines.conformance.kits import kit_for


@pytest.mark.parametrize("key", sorted(engines()))
def test_each_board_is_played_at_the_smallest_and_largest_table_that_it_advertises(key):
    kit = kit_for(key)
    boards = [
        (field.name, choice)
        for field in kit.engine.option_fields()
        for choice in field.choices
        if isinstance(choice, BoardChoice)
    ]
    assert boards
    for name, board in boards:
        sizes = [seats for options, seats in tables(kit) if getattr(options, name) == board.value]
        assert (min(sizes), max(sizes)) == (board.min_seats, board.max_seats)


def test_three_boards_take_no_more_games_than_one_did():
    kit = replace(kit_for("island"), options=[{}, {"target": 8}])
    assert len(tables(kit)) == 6


def test_options_that_name_a_board_are_played_at_every_size():
    kit = replace(kit_for("island"), options=[{"layout": "classic", "target": 9}])
    assert [seats for options, seats in tables(kit) if options.target == 9] == [2, 3, 4]
