import doctest
from collections import Counter
from itertools import combinations

import pytest

from games.engines import masks
from games.engines.contract import Malformed
from games.engines.island.components import resources, wording
from games.engines.island.components.resources import Cards, Hand
from games.engines.island.engine import ENGINE
from tests.games.engines.island.scene import Scene

BOARDS = [Scene(seed=seed).board for seed in range(100)]


def test_nineteen_hexes_in_five_rows_share_54_vertices_and_72_edges():
    board = BOARDS[0]
    assert list(Counter(tile.r for tile in board.hexes).values()) == [3, 4, 5, 4, 3]
    assert len({(corner.x, corner.y) for corner in board.vertices}) == len(board.vertices) == 54
    assert len(set(board.edges)) == len(board.edges) == 72
    assert all(type(corner.x) is type(corner.y) is int for corner in board.vertices)


def test_every_edge_is_one_side_long_when_drawn_to_scale():
    corners = BOARDS[0].vertices
    for a, b in BOARDS[0].edges:
        assert 3 * (corners[a].x - corners[b].x) ** 2 + (corners[a].y - corners[b].y) ** 2 == 4


def test_every_board_has_the_same_terrain_and_numbers_in_another_order():
    for board in BOARDS:
        terrain = Counter(tile.resource for tile in board.hexes)
        assert terrain == {"wood": 4, "wool": 4, "grain": 4, "brick": 3, "ore": 3, None: 1}
        numbers = Counter(tile.number for tile in board.hexes if tile.resource)
        assert numbers == {2: 1, 12: 1} | dict.fromkeys([3, 4, 5, 6, 8, 9, 10, 11], 2)
    assert len({tuple(tile.resource for tile in board.hexes) for board in BOARDS}) == len(BOARDS)
    assert len({tuple(tile.number for tile in board.hexes) for board in BOARDS}) == len(BOARDS)


def test_no_six_or_eight_touches_another():
    for board in BOARDS:
        red = [tile for tile in board.hexes if tile.number in (6, 8)]
        assert not any(set(a.vertices) & set(b.vertices) for a, b in combinations(red, 2))


def test_pips_count_the_rolls_that_give_a_number():
    rolls = Counter(a + b for a in range(1, 7) for b in range(1, 7))
    board = BOARDS[0]
    assert all(tile.pips == rolls[tile.number] for tile in board.hexes)
    for vertex, corner in enumerate(board.vertices):
        assert corner.pips == sum(tile.pips for tile in board.hexes if vertex in tile.vertices)


def test_the_robber_starts_on_the_desert_which_has_no_number():
    scene = Scene()
    desert = scene.board.hexes[scene.view.robber]
    assert (desert.resource, desert.number) == (None, None)


def test_nine_ports_lie_apart_on_the_coast():
    for board in BOARDS:
        kinds = Counter((port.resource, port.rate) for port in board.ports)
        assert kinds == {(None, 3): 4} | {(name, 2): 1 for name in resources.RESOURCES}
        assert len({end for port in board.ports for end in board.edges[port.edge]}) == 18
    for port in board.ports:
        ends = set(board.edges[port.edge])
        assert [h for h, tile in enumerate(board.hexes) if ends <= set(tile.vertices)] == [port.hex]


def test_the_box_holds_the_right_cards_and_pieces():
    scene = Scene()
    assert scene.view.bank == Hand(19, 19, 19, 19, 19)
    assert (scene.view.deck, scene.state.deck) == (25, [14, 5, 2, 2, 2])
    assert {(p.roads, p.settlements, p.cities) for p in scene.view.players} == {(15, 5, 4)}


def test_the_board_shows_the_costs():
    costs = BOARDS[0].costs
    assert costs.road == Cards(wood=1, brick=1)
    assert costs.settlement == Cards(wood=1, brick=1, wool=1, grain=1)
    assert costs.city == Cards(grain=2, ore=3)
    assert costs.dev_card == Cards(wool=1, grain=1, ore=1)


def test_the_options_default_to_ten_points_and_no_variants():
    options = ENGINE.read_options({})
    assert (options.target, options.friendly_robber, options.balanced_dice) == (10, False, False)


@pytest.mark.parametrize("target", [7, 16, -10, 10.5, "10", True])
def test_a_target_outside_8_to_15_is_malformed(target):
    with pytest.raises(Malformed):
        ENGINE.read_options({"target": target})


@pytest.mark.parametrize("module", [masks, wording])
def test_the_examples_in_docstrings_are_true(module):
    outcome = doctest.testmod(module)
    assert outcome.attempted
    assert not outcome.failed
