import random
import zlib
from collections import Counter
from itertools import combinations, cycle

import msgspec
import pytest

from games.engines.chance import Chance, RandomChance, RecordedChance, ScriptedChance
from games.engines.island.components.dealing import deal_numbers, scatter
from games.engines.island.components.geometry import HEXAGON
from games.engines.island.components.layouts import DESERT, LAYOUTS
from games.engines.island.engine import ENGINE
from games.engines.island.options import IslandOptions

every_layout = pytest.mark.parametrize("layout", LAYOUTS)


class Stubborn(Chance):
    """Takes the same few places in every list, as no fair source would."""

    def __init__(self, *shares):
        self._shares = cycle(shares)

    def choose(self, name, among):
        return among[int(next(self._shares) * len(among))]

    draw = None


def seeded(seed):
    return RandomChance(random.Random(seed))


def deal(layout, chance, fair=True):
    options = IslandOptions(layout=layout, fair_deal=fair)
    return ENGINE.set_up(options, LAYOUTS[layout].seats[0], chance).board


def neighbours(board):
    return [(a, b) for a, b in combinations(board.hexes, 2) if {*a.vertices} & {*b.vertices}]


def pieces(board):
    return Counter(each for tile in board.hexes for each in (tile.resource, tile.number))


def assert_fair(board):
    for a, b in neighbours(board):
        assert a.resource != b.resource
        assert a.number != b.number
        assert {a.number, b.number} != {6, 8}


@every_layout
def test_a_fair_deal_keeps_resources_and_numbers_apart_with_the_usual_pieces(layout):
    boards, usual = (
        [deal(layout, seeded(seed)) for seed in range(40)],
        deal(layout, seeded(0), False),
    )
    for board in boards:
        assert_fair(board)
        assert pieces(board) == pieces(usual)
    assert len({tuple(tile.resource for tile in board.hexes) for board in boards}) == len(boards)
    assert len({tuple(tile.number for tile in board.hexes) for board in boards}) == len(boards)
    assert any(a.resource == b.resource for a, b in neighbours(usual))


@every_layout
@pytest.mark.parametrize("shares", [[0], [0.99], [0.5], [0, 0.99], [0.3, 0.7]], ids=str)
def test_a_deal_ends_soon_even_if_chance_never_changes_its_mind(layout, shares):
    chance = RecordedChance(Stubborn(*shares))
    assert_fair(board := deal(layout, chance))
    assert len(chance.outcomes) < 6 * len(board.hexes)
    for a, b in neighbours(deal(layout, Stubborn(*shares), fair=False)):
        assert not {a.number, b.number} <= {6, 8}


@every_layout
def test_the_numbers_can_be_kept_apart_wherever_the_deserts_fall(layout):
    layout, chance = LAYOUTS[layout], seeded(0)
    for deserts in combinations(layout.geometry.hexes, layout.terrain.count(DESERT)):
        land = [h for h in layout.geometry.hexes if h not in deserts]
        assert sorted(deal_numbers(layout, land, True, chance)) == land


def test_pieces_that_cannot_be_kept_apart_are_an_error():
    with pytest.raises(ValueError, match="no room"):
        scatter("red_hex", [0] * 8, HEXAGON.hexes, HEXAGON, seeded(0))


@pytest.mark.parametrize(
    ("layout", "fair", "dealt"),
    [
        ("classic", False, 1774853672),
        ("classic", True, 1826936286),
        ("large", False, 1110027616),
        ("large", True, 356398589),
        ("lagoon", False, 3104931006),
        ("lagoon", True, 4180003740),
    ],
)
def test_stored_outcomes_will_always_give_the_same_board(layout, fair, dealt):
    """A change to any of these would give games that are already stored another island."""
    chance = RecordedChance(seeded(1))
    board = deal(layout, chance, fair)
    assert zlib.crc32(msgspec.json.encode([chance.outcomes, board.hexes, board.ports])) == dealt
    assert deal(layout, ScriptedChance(chance.outcomes), fair) == board
