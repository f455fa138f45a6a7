import pytest

from games.engines.contract import Malformed
from games.engines.island.actions import BuildSettlement, TradeBank
from games.engines.island.components.geometry import STEPS
from games.engines.island.components.resources import FREE, SETTLEMENT_COST, Cards, Hand
from games.engines.island.engine import ENGINE
from tests.games.engines.island.scene import Scene

ORE = Cards(ore=1)


def port(scene, resource):
    return next(port for port in scene.board.ports if port.resource == resource)


def at_port(resource, end=0):
    scene = Scene()
    scene.settle(0, scene.board.edges[port(scene, resource).edge][end])
    return scene


def test_four_of_a_kind_buy_any_other_card():
    scene = Scene()
    scene.give(0, wood=3)
    scene.refuses(TradeBank(Cards(wood=4), ORE), "You need 1 more wood.")
    scene.refuses(TradeBank(Cards(wood=3), ORE), "Your rate is 4 wood for 1 card.")
    scene.give(0, wood=1)
    assert len(scene.legal(kind=TradeBank)) == 4
    scene.play(TradeBank(Cards(wood=4), ORE))
    assert (scene.hand(0), scene.view.bank) == (ORE, Hand(19, 19, 19, 19, 18))


@pytest.mark.parametrize("end", [0, 1])
def test_either_end_of_a_general_port_gives_three_for_one(end):
    scene = at_port(None, end)
    scene.give(0, wool=3)
    assert (scene.me(0).rates, scene.me(1).rates) == (Hand(3, 3, 3, 3, 3), Hand(4, 4, 4, 4, 4))
    scene.refuses(TradeBank(Cards(wool=2), ORE), "Your rate is 3 wool")
    scene.play(TradeBank(Cards(wool=3), ORE))


def test_a_resources_port_gives_two_for_one_on_that_resource_only():
    scene = at_port("wool")
    scene.give(0, wool=4, wood=3)
    assert {trade.give for trade in scene.legal(kind=TradeBank)} == {Cards(wool=2)}
    scene.refuses(TradeBank(Cards(wood=2), Cards(wool=1)), "Your rate is 4 wood")
    scene.refuses(TradeBank(Cards(wool=3), ORE), "Your rate is 2 wool")
    ENGINE.check(scene.state, 0, TradeBank(Cards(wool=4), ORE))
    scene.play(TradeBank(Cards(wool=2), ORE))


def test_a_port_works_under_a_city_and_under_the_robber():
    scene = Scene()
    scene.city(0, scene.board.edges[port(scene, "wood").edge][0])
    scene.state.robber = port(scene, "wood").hex
    scene.give(0, wood=2)
    scene.play(TradeBank(Cards(wood=2), ORE))
    assert scene.hand(0) == ORE


def test_a_new_port_works_at_once():
    scene = Scene()
    harbour = scene.board.edges[port(scene, "ore").edge][0]
    scene.road(0, [STEPS[harbour][0][1], harbour])
    scene.give(0, SETTLEMENT_COST)
    scene.give(0, ore=2)
    scene.refuses(TradeBank(Cards(ore=2), Cards(wood=1)), "Your rate is 4 ore")
    scene.play(BuildSettlement(harbour))
    scene.play(TradeBank(Cards(ore=2), Cards(wood=1)))


def test_the_bank_must_hold_the_card():
    scene = Scene()
    scene.give(0, wood=4)
    scene.give(1, ore=19)
    scene.refuses(TradeBank(Cards(wood=4), ORE), "The bank has no ore left.")


@pytest.mark.parametrize(
    ("give", "get", "reason"),
    [
        (Cards(wood=2, wool=2), ORE, "cards of one resource"),
        (FREE, ORE, "cards of one resource"),
        (Cards(wood=4), FREE, "one card at a time"),
        (Cards(wood=4), Cards(ore=2), "one card at a time"),
        (Cards(wood=4), Cards(wood=1), "a different resource"),
        (Cards(wood=5), ORE, "Your rate is 4 wood"),
    ],
)
def test_the_bank_takes_one_lot_for_one_other_card(give, get, reason):
    scene = Scene()
    scene.give(0, wood=8, wool=8)
    scene.refuses(TradeBank(give, get), reason)


@pytest.mark.parametrize(
    "give", [{"wood": -4}, {"wood": 25}, {"wood": 10**30}, {"wood": 4.5}, {"gold": 4}, [4], None]
)
def test_cards_that_cannot_exist_are_malformed(give):
    with pytest.raises(Malformed):
        ENGINE.read_action({"type": "trade_bank", "give": give, "get": {"ore": 1}})


def test_zeros_may_be_spelled_out():
    sent = {"type": "trade_bank", "give": {"wood": 4, "ore": 0}, "get": {"ore": 1, "wood": 0}}
    assert ENGINE.read_action(sent) == TradeBank(Cards(wood=4), ORE)
