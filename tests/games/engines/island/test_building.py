import pytest

from games.engines.island.actions import BuildCity, BuildRoad, BuildSettlement
from games.engines.island.components.resources import (
    CITY_COST,
    FREE,
    ROAD_COST,
    SETTLEMENT_COST,
    Cards,
)
from games.engines.island.events import CityBuilt, RoadBuilt
from games.engines.island.state import Placed
from games.engines.island.views import Building
from tests.games.engines.island.scene import LOWER, NORTH, SOUTH, UPPER, Scene, edge


@pytest.fixture
def scene():
    """Seat 0 has a settlement, two roads from it, and cards for anything."""
    scene = Scene()
    scene.settle(0, UPPER[2])
    scene.road(0, UPPER[2:5])
    scene.give(0, Cards(5, 5, 5, 5, 5))
    return scene


@pytest.mark.parametrize(
    ("action", "cost", "reason"),
    [
        (BuildRoad(edge(*UPPER[4:6])), ROAD_COST, "1 more wood and 1 more brick"),
        (
            BuildSettlement(UPPER[4]),
            SETTLEMENT_COST,
            "1 more wood, 1 more brick, 1 more wool and 1 more grain",
        ),
        (BuildCity(UPPER[2]), CITY_COST, "2 more grain and 3 more ore"),
    ],
)
def test_a_build_is_paid_to_the_bank(action, cost, reason):
    scene = Scene()
    scene.settle(0, UPPER[2])
    scene.road(0, UPPER[2:5])
    scene.refuses(action, f"You need {reason}.")
    scene.give(0, cost)
    assert action in scene.legal()
    assert scene.play(action)[0].paid == cost
    assert (scene.hand(0), scene.view.bank.counts) == (FREE, (19,) * 5)


def test_a_refusal_names_just_what_is_missing_before_it_looks_at_the_place():
    scene = Scene()
    scene.give(0, grain=4, ore=2)
    scene.refuses(BuildCity(0), "You need 1 more ore.")


def test_a_road_joins_the_players_building_or_road(scene):
    beside = [e for e, ends in enumerate(scene.board.edges) if set(ends) & set(UPPER[2:5])]
    free = [e for e in beside if scene.view.roads[e] is None]
    assert [road.edge for road in scene.legal(kind=BuildRoad)] == free
    scene.refuses(BuildRoad(edge(*SOUTH[:2])), "must join one of your roads or buildings")
    assert scene.play(BuildRoad(free[0])) == [RoadBuilt(0, free[0], ROAD_COST)]
    assert (scene.view.roads[free[0]], scene.view.latest) == (0, Placed(0, "road", free[0]))


def test_an_edge_holds_one_road(scene):
    scene.road(1, UPPER[4:6])
    scene.refuses(BuildRoad(edge(*UPPER[2:4])), "already a road")
    scene.refuses(BuildRoad(edge(*UPPER[4:6])), "already a road")


def test_a_rivals_road_neither_blocks_a_corner_nor_leads_on_from_it(scene):
    scene.road(1, UPPER[4:6])
    assert BuildRoad(edge(UPPER[4], LOWER[4])) in scene.legal()
    scene.refuses(BuildRoad(edge(*UPPER[5:7])), "must join")


def test_a_rival_who_settles_on_the_tip_of_a_road_stops_it(scene):
    scene.settle(1, UPPER[4])
    scene.refuses(BuildRoad(edge(*UPPER[4:6])), "past an opponent's building")


def test_a_road_may_run_up_to_a_rivals_building(scene):
    scene.city(1, UPPER[5])
    scene.play(BuildRoad(edge(*UPPER[4:6])))


def test_a_settlement_needs_the_players_own_road_and_two_steps_of_room(scene):
    scene.road(1, SOUTH[:3])
    assert scene.legal(kind=BuildSettlement) == [BuildSettlement(UPPER[4])]
    scene.refuses(BuildSettlement(UPPER[2]), "already a building")
    scene.refuses(BuildSettlement(UPPER[3]), "too close")
    scene.refuses(BuildSettlement(SOUTH[1]), "must be on one of your roads")
    scene.city(1, UPPER[5])
    scene.refuses(BuildSettlement(UPPER[4]), "Your roads reach no corner")


def test_a_city_replaces_ones_own_settlement_whose_piece_comes_back(scene):
    scene.settle(1, SOUTH[0])
    scene.city(0, NORTH[6])
    for vertex in (SOUTH[0], NORTH[6], UPPER[4]):
        scene.refuses(BuildCity(vertex), "must replace one of your settlements")
    assert scene.play(BuildCity(UPPER[2])) == [CityBuilt(0, UPPER[2], CITY_COST)]
    player = scene.view.players[0]
    assert (player.settlements, player.cities, player.points) == (5, 2, 4)
    assert scene.view.buildings[UPPER[2]] == Building(0, city=True)


def test_there_are_fifteen_roads(scene):
    scene.road(0, LOWER)
    scene.road(0, SOUTH[:3])
    scene.play(BuildRoad(edge(*UPPER[4:6])))
    scene.refuses(BuildRoad(edge(*UPPER[5:7])), "You have no roads left.")


def test_a_sixth_settlement_waits_for_a_city(scene):
    scene.settle(0, *SOUTH[:8:2])
    scene.refuses(BuildSettlement(UPPER[4]), "You have no settlements left.")
    scene.play(BuildCity(UPPER[2]))
    scene.play(BuildSettlement(UPPER[4]))


def test_there_are_four_cities(scene):
    scene.city(0, *SOUTH[:8:2])
    scene.refuses(BuildCity(UPPER[2]), "You have no cities left.")


@pytest.mark.parametrize("place", [-1, 72, 10**30, -(10**30)])
def test_places_that_do_not_exist_are_refused(scene, place):
    scene.refuses(BuildRoad(place), "no such edge")
    scene.refuses(BuildSettlement(place), "no such corner")
    scene.refuses(BuildCity(place), "must replace one of your settlements")
