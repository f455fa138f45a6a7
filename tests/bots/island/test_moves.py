import pytest

from games.engines.island.actions import (
    BuildCity,
    BuildSettlement,
    Discard,
    PlayKnight,
    PlayMonopoly,
    PlayRoadBuilding,
    TradeBank,
)
from games.engines.island.components.geometry import HEX_MASKS
from games.engines.island.components.resources import CITY_COST, SETTLEMENT_COST, Cards
from games.engines.island.state import Phase
from tests.bots.island.asking import ask, every_level, kinds, planners, play_turn, town
from tests.games.engines.island.scene import LOWER, SOUTH_COAST, UPPER, Scene


@every_level
def test_it_opens_on_a_rich_corner(level):
    scene = Scene(phase=Phase.SET_UP_SETTLEMENT)
    scene.events = []
    pips = [corner.pips for corner in scene.board.vertices]
    assert pips[ask(level, scene).action.vertex] >= max(pips) - 2


@every_level
def test_it_builds_a_settlement_that_it_can_pay_for(level):
    scene = town()
    scene.road(0, UPPER[2:5])
    scene.give(0, SETTLEMENT_COST)
    assert BuildSettlement in kinds(play_turn(level, scene))


@every_level
def test_it_trades_with_the_bank_to_finish_a_city(level):
    scene = town()
    scene.give(0, wood=4, grain=2, ore=2)
    actions = play_turn(level, scene)
    assert kinds(actions).index(TradeBank) < kinds(actions).index(BuildCity)


@every_level
def test_it_robs_a_rival_and_spares_its_own_land(level):
    scene = town(phase=Phase.ROLL)
    scene.give(2, ore=2)
    scene.roll(7)
    move = ask(level, scene).action
    assert move.victim == 2
    assert not HEX_MASKS[move.hex] & scene.players[0].buildings


@every_level
def test_it_names_the_resource_that_rivals_hold_for_a_monopoly(level):
    scene = town()
    scene.deal(0, "monopoly")
    scene.give(1, ore=5, wool=1)
    scene.give(2, ore=5)
    assert ask(level, scene).action == PlayMonopoly("ore")


@planners
def test_it_robs_the_leader(level):
    scene = town(phase=Phase.ROLL)
    scene.city(2, *SOUTH_COAST[3:7:3])
    scene.give(1, ore=2)
    scene.give(2, ore=2)
    scene.roll(7)
    assert ask(level, scene).action.victim == 2


@planners
def test_it_keeps_a_citys_cards_through_a_discard(level):
    scene = town(phase=Phase.ROLL)
    scene.give(0, CITY_COST)
    scene.give(0, wood=4)
    scene.roll(7)
    assert ask(level, scene).action == Discard(Cards(wood=4))


@planners
def test_it_chases_the_robber_away_before_rolling(level):
    scene = town(phase=Phase.ROLL)
    scene.deal(0, "knight")
    around = scene.board.vertices[UPPER[7]].hexes
    scene.state.robber = max(around, key=lambda h: scene.board.hexes[h].pips)
    assert ask(level, scene).action == PlayKnight()


@planners
@pytest.mark.parametrize("card", ["knight", "road_building", "year_of_plenty"])
def test_it_plays_the_card_that_wins(level, card):
    scene = town(target=8)
    scene.city(0, LOWER[3], LOWER[5])
    scene.road(0, UPPER[2:5])
    scene.players[0].knights = 2
    scene.deal(0, card)
    if card == "year_of_plenty":
        scene.deal(0, "victory_point")
        scene.give(0, ore=3)
    actions = play_turn(level, scene)
    assert scene.state.winner == 0
    assert (PlayRoadBuilding in kinds(actions)) == (card == "road_building")
