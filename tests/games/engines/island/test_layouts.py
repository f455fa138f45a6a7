import math
from collections import Counter
from itertools import combinations, pairwise

import msgspec
import pytest

from games.engines.contract import Malformed
from games.engines.island.actions import (
    BuildRoad,
    BuildSettlement,
    CounterTrade,
    MoveRobber,
    OfferTrade,
    TradeBank,
)
from games.engines.island.components.layouts import LAYOUTS
from games.engines.island.components.resources import LARGEST_BANK, RESOURCES, Cards, Hand
from games.engines.island.engine import ENGINE
from games.engines.island.state import Phase
from tests.games.engines.island.scene import Scene

every_layout = pytest.mark.parametrize("layout", LAYOUTS)
TWICE = dict.fromkeys([3, 4, 5, 6, 8, 9, 10, 11], 2)


def scene_on(layout, **options):
    return Scene(LAYOUTS[layout].seats[-1], layout=layout, **options)


def contents(board):
    """Rows, terrain, numbers and ports."""
    return (
        list(Counter(tile.y for tile in board.hexes).values()),
        Counter(tile.resource for tile in board.hexes),
        Counter(tile.number for tile in board.hexes if tile.resource),
        Counter(port.resource for port in board.ports),
    )


def test_the_large_island_has_30_hexes_two_deserts_11_ports_and_a_bigger_box():
    scene = scene_on("large")
    assert contents(scene.board) == (
        [3, 4, 5, 6, 5, 4, 3],
        {"wood": 6, "wool": 6, "grain": 6, "brick": 5, "ore": 5, None: 2},
        {2: 2, 12: 2} | dict.fromkeys(TWICE, 3),
        {None: 6} | dict.fromkeys(RESOURCES, 1),
    )
    assert (scene.view.bank, scene.view.deck) == (Hand(24, 24, 24, 24, 24), 34)
    assert (len(scene.view.buildings), len(scene.view.roads)) == (80, 109)
    assert (scene.board.bank, scene.board.deck.counts) == (24, (20, 5, 3, 3, 3))
    assert scene.board.hexes[scene.view.robber].resource is None


def test_the_lagoon_is_a_ring_round_seven_cells_of_water_with_ports_on_both_shores():
    board = scene_on("lagoon").board
    assert contents(board) == (
        [2, 5, 4, 2, 4, 5, 2],
        {"wood": 5, "brick": 5, "grain": 5, "wool": 4, "ore": 4, None: 1},
        {2: 1, 12: 1} | TWICE | dict.fromkeys([4, 5, 6, 9, 10], 3),
        {None: 4} | dict.fromkeys(RESOURCES, 1),
    )
    assert len(board.water) == 7
    assert all(3 * cell.x**2 + cell.y**2 <= 12 for cell in board.water)
    ends = [set(board.edges[port.edge]) for port in board.ports]
    assert [sum(two <= set(shore) for two in ends) for shore in board.shores] == [6, 3]


def test_a_road_round_the_lagoon_counts_in_full():
    scene = scene_on("lagoon")
    scene.road(0, scene.board.shores[1][:16])
    assert (scene.view.players[0].road_length, scene.view.longest_road) == (15, 0)


@every_layout
def test_the_board_is_centred_and_its_coordinates_agree(layout):
    board = scene_on(layout).board
    assert sum(tile.x for tile in board.hexes) == sum(tile.y for tile in board.hexes) == 0
    assert {(t.x - 2 * t.q - t.r, t.y - 3 * t.r) for t in board.hexes} == {(layout == "large", 0)}
    for a, b in ([board.vertices[end] for end in ends] for ends in board.edges):
        assert 3 * (a.x - b.x) ** 2 + (a.y - b.y) ** 2 == 4


@every_layout
def test_the_shores_go_clockwise_along_every_edge_that_has_water_beside_it(layout):
    board = scene_on(layout).board
    wet = [e for e in board.edges if sum({*e} <= {*tile.vertices} for tile in board.hexes) == 1]
    sides = [list(pairwise([*shore, shore[0]])) for shore in board.shores]
    assert sorted((min(side), max(side)) for loop in sides for side in loop) == wet
    at = board.vertices
    areas = [sum(at[a].x * at[b].y - at[b].x * at[a].y for a, b in loop) for loop in sides]
    assert areas[0] == max(areas) >= min(areas) > 0


@every_layout
def test_every_port_has_its_own_corners_and_lowers_the_rate_there(layout):
    board = scene_on(layout).board
    for a, b in combinations(board.ports, 2):
        assert not {*board.edges[a.edge]} & {*board.edges[b.edge]}
    for port in board.ports:
        scene = scene_on(layout)
        scene.settle(0, board.edges[port.edge][0])
        assert {*board.edges[port.edge]} <= {*board.hexes[port.hex].vertices}
        assert getattr(scene.me(0).rates, port.resource or "wood") == port.rate


def test_however_badly_it_is_settled_the_lagoon_has_room_for_five_buildings_each():
    """Each one rules out its own corner and at most three more."""
    assert math.ceil(len(scene_on("lagoon").board.vertices) / 4) >= 4 * 5


@every_layout
def test_the_last_corner_edge_and_hex_are_in_play_and_the_next_are_not(layout):
    scene = scene_on(layout, phase=Phase.SET_UP_SETTLEMENT)
    corners, edges, hexes = map(len, (scene.board.vertices, scene.board.edges, scene.board.hexes))
    scene.refuses(BuildSettlement(corners), "no such corner")
    scene.play(BuildSettlement(corners - 1))
    scene.refuses(BuildRoad(edges), "no such edge")
    scene.play(BuildRoad(edges - 1))
    assert (scene.view.buildings[-1].seat, scene.view.roads[-1]) == (0, 0)

    scene.state.turn, scene.state.phase, scene.state.robber = 0, Phase.ROBBER, 0
    scene.refuses(MoveRobber(hexes), "must stay on the island")
    assert scene.legal() == [MoveRobber(h) for h in range(1, hexes)]


def test_the_seats_follow_the_layout_and_the_lobby_is_told_so():
    seats = {"classic": (2, 4), "large": (5, 6), "lagoon": (3, 4)}
    [field] = [field for field in ENGINE.option_fields() if field.name == "layout"]
    assert {each.value: (each.min_seats, each.max_seats) for each in field.choices} == seats
    for layout, (least, most) in seats.items():
        assert ENGINE.seats_for(ENGINE.read_options({"layout": layout})) == range(least, most + 1)
    assert (ENGINE.min_seats, ENGINE.max_seats) == seats[ENGINE.read_options({}).layout]


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"layout": "Large"}, "Classic island, Large island, Lagoon"),
        ({"layout": None}, "Classic island, Large island, Lagoon"),
        ({"hand_limit": 6}, "7, 8, 9, 10, 11, 12"),
        ({"hand_limit": 13}, "7, 8, 9, 10, 11, 12"),
        ({"hand_limit": "9"}, "7, 8, 9, 10, 11, 12"),
        ({"fair_deal": "yes"}, "Off, On"),
    ],
)
def test_a_bad_option_is_told_its_choices(options, advice):
    with pytest.raises(Malformed, match=advice):
        ENGINE.read_options(options)


def test_all_24_cards_of_a_resource_can_change_hands_on_the_large_island():
    scene = scene_on("large")
    scene.give(0, wood=24)
    offer = ENGINE.read_action({"type": "offer_trade", "give": {"wood": 24}, "get": {"ore": 24}})
    assert msgspec.to_builtins(scene.play(offer)[0])["give"] == {"wood": 24}
    assert max(layout.bank for layout in LAYOUTS.values()) == LARGEST_BANK


def test_a_smaller_bank_refuses_more_cards_than_it_has():
    scene = Scene()
    scene.give(0, wood=4)
    scene.give(1, wool=1)
    scene.refuses(OfferTrade(Cards(wood=1), Cards(ore=20)), "only 19 cards of each")
    scene.refuses(TradeBank(Cards(wood=20), Cards(ore=1)), "Your rate is 4 wood")
    scene.play(OfferTrade(Cards(wood=1), Cards(ore=19)))
    scene.refuses(CounterTrade(1, Cards(wool=1), Cards(wood=20)), "only 19 cards of each", seat=1)


@pytest.mark.parametrize("limit", range(7, 13))
def test_a_seven_halves_only_the_hands_that_are_over_the_limit(limit):
    scene = Scene(phase=Phase.ROLL, hand_limit=limit)
    scene.give(0, wood=limit)
    scene.give(1, ore=limit + 1)
    scene.roll(7)
    assert [player.discard for player in scene.view.players] == [0, (limit + 1) // 2, 0]
    assert (scene.board.hand_limit, scene.awaited) == (limit, [1])
