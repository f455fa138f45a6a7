from collections import Counter

import pytest

from games.engines.island.actions import (
    BuildCity,
    BuildRoad,
    BuildSettlement,
    BuyCard,
    EndTurn,
    MoveRobber,
    OfferTrade,
    Roll,
    TradeBank,
)
from games.engines.island.components.resources import FREE, Cards
from games.engines.island.engine import ENGINE
from games.engines.island.events import TurnBegan
from games.engines.island.state import Phase
from tests.games.engines.island.scene import NORTH, RING, SOUTH, Scene, edge


def set_up(seats):
    return Scene(seats, Phase.SET_UP_SETTLEMENT)


def place_by_default(scene):
    (seat,) = scene.awaited
    for _ in range(2):
        scene.play(ENGINE.default(scene.state, seat), seat)
    return seat


@pytest.mark.parametrize("order", [[0, 1, 1, 0], [0, 1, 2, 2, 1, 0], [0, 1, 2, 3, 3, 2, 1, 0]])
def test_set_up_goes_out_and_back_and_then_the_first_seat_rolls(order):
    scene = set_up(len(order) // 2)
    assert [place_by_default(scene) for _ in order] == order
    assert (scene.awaited, scene.legal(), scene.view.round) == ([0], [Roll()], 1)
    assert {(p.points, p.roads, p.settlements) for p in scene.view.players} == {(2, 13, 3)}


def test_the_first_settlement_may_go_anywhere_and_comes_before_its_road():
    scene = set_up(2)
    assert len(scene.legal()) == 54
    scene.refuses(BuildRoad(0), "Place a settlement first.")
    scene.play(BuildSettlement(RING[0]))
    scene.refuses(BuildSettlement(RING[3]), "Place a road beside your new settlement first.")


def test_the_distance_rule_holds_in_set_up():
    scene = set_up(2)
    scene.play(BuildSettlement(RING[0]))
    scene.play(BuildRoad(edge(*RING[:2])))
    scene.refuses(BuildSettlement(RING[0]), "already a building", seat=1)
    scene.refuses(BuildSettlement(RING[1]), "too close", seat=1)
    scene.play(BuildSettlement(RING[2]), seat=1)


def test_the_second_road_must_touch_the_second_settlement():
    scene = set_up(2)
    place_by_default(scene)
    for corners in (NORTH[:2], SOUTH[:2]):
        scene.play(BuildSettlement(corners[0]), seat=1)
        if corners == SOUTH[:2]:
            scene.refuses(BuildRoad(edge(*NORTH[1:3])), "the settlement that you just placed", 1)
        assert all(corners[0] in scene.board.edges[road.edge] for road in scene.legal(1))
        scene.play(BuildRoad(edge(*corners)), seat=1)


def test_only_the_second_settlement_pays_a_card_for_each_producing_hex():
    scene = set_up(2)
    beside_desert = scene.board.hexes[scene.view.robber].vertices
    place_by_default(scene), place_by_default(scene)
    assert scene.hand(0) == scene.hand(1) == FREE
    vertex = max(
        (new.vertex for new in scene.legal(1) if new.vertex in beside_desert),
        key=lambda vertex: len(scene.board.vertices[vertex].hexes),
    )
    scene.play(BuildSettlement(vertex), seat=1)
    around = [tile.resource for tile in scene.board.hexes if vertex in tile.vertices]
    assert len(around) == 3
    assert scene.hand(1) == Cards(**Counter(filter(None, around)))


@pytest.mark.parametrize(
    "action",
    [
        EndTurn(),
        BuyCard(),
        BuildRoad(0),
        BuildSettlement(0),
        BuildCity(0),
        TradeBank(Cards(wood=4), Cards(ore=1)),
        OfferTrade(Cards(wood=1), Cards(ore=1)),
    ],
)
def test_trading_building_and_buying_wait_for_ones_own_roll(action):
    scene = Scene(phase=Phase.ROLL)
    scene.refuses(action, "Roll the dice first.")
    scene.roll(5)
    scene.refuses(action, "It isn't your turn.", seat=1)


def test_a_turn_has_one_roll_and_no_robber_without_a_seven():
    scene = Scene(phase=Phase.ROLL)
    assert scene.view.dice is None
    scene.play(Roll(), dice=46)
    assert (scene.view.dice, scene.view.rolls) == ((4, 6), (0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0))
    scene.refuses(Roll(), "You have already rolled.")
    scene.refuses(MoveRobber(0), "only on a seven")


def test_building_and_trading_mix_in_any_order():
    scene = Scene()
    scene.settle(0, RING[0])
    scene.give(0, wood=6, brick=1)
    scene.play(BuildRoad(edge(*RING[:2])))
    scene.play(TradeBank(Cards(wood=4), Cards(brick=1)))
    scene.play(BuildRoad(edge(*RING[1:3])))
    assert scene.hand(0) == FREE


def test_turns_go_round_the_table():
    scene = Scene()
    assert scene.play(EndTurn()) == [TurnBegan(seat=1, round=1)]
    assert scene.pass_turn_to(0) == [TurnBegan(seat=0, round=2)]
    assert scene.legal() == [Roll()]


def test_a_timeout_spends_nothing():
    scene = Scene(phase=Phase.ROLL)
    scene.deal(0, "knight")
    scene.give(0, wood=4, wool=1, grain=1, ore=1)
    assert ENGINE.default(scene.state, 0) == Roll()
    scene.roll(5)
    assert ENGINE.default(scene.state, 0) == EndTurn()
