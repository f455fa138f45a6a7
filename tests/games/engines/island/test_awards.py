import random

import pytest

from games.engines.island.actions import BuildRoad, BuildSettlement, PlayKnight
from games.engines.island.components.geometry import EDGE_ENDS, EDGES, HEX_VERTICES, HEXES, STEPS
from games.engines.island.components.resources import ROAD_COST, SETTLEMENT_COST
from games.engines.island.events import AwardMoved
from games.engines.island.rules.awards import longest_trail
from games.engines.masks import mask_of
from tests.games.engines.island.invariants import brute_force_trail
from tests.games.engines.island.scene import LOWER, NORTH, RING, SOUTH, UPPER, Scene, edge

A, B, C = 1, 2, 3


def length(scene, seat=0):
    return scene.view.players[seat].road_length


def extend(scene, corners):
    scene.give(0, ROAD_COST)
    return scene.play(BuildRoad(edge(*corners)))[1:]


def cut(lengths, at):
    """A holds the award along UPPER. Seat 0 settles on it, after `at` of its roads."""
    scene = Scene(seats=4)
    for seat, corners, roads in zip((A, B, C), (UPPER, NORTH, SOUTH), lengths, strict=False):
        scene.road(seat, corners[: roads + 1])
    assert scene.view.longest_road == A
    scene.road(0, [next(far for _, far in STEPS[UPPER[at]] if far not in UPPER), UPPER[at]])
    scene.give(0, SETTLEMENT_COST)
    scene.events = scene.play(BuildSettlement(UPPER[at]))[1:]
    return scene


def test_the_fifth_road_wins_longest_road_and_two_points():
    scene = Scene()
    scene.road(0, UPPER[:4])
    assert extend(scene, UPPER[3:5]) == []
    assert extend(scene, UPPER[4:6]) == [AwardMoved("longest_road", 0, None, 5)]
    assert (scene.view.longest_road, scene.view.players[0].points) == (0, 2)


def test_the_holder_keeps_longest_road_until_strictly_exceeded():
    scene = Scene()
    scene.road(1, SOUTH[:6])
    scene.road(0, UPPER[:5])
    assert extend(scene, UPPER[4:6]) == []
    assert extend(scene, UPPER[5:7]) == [AwardMoved("longest_road", 0, 1, 6)]
    assert [player.points for player in scene.view.players] == [2, 0, 0]


def test_a_branch_adds_nothing_and_ones_own_building_cuts_nothing():
    scene = Scene()
    scene.road(0, UPPER[:5])
    scene.road(0, [UPPER[2], LOWER[2]])
    scene.city(0, UPPER[2])
    assert length(scene) == 4


def test_five_roads_with_a_rivals_building_at_each_end_are_five():
    scene = Scene()
    scene.road(0, UPPER[:6])
    scene.settle(1, UPPER[0], UPPER[5])
    assert (length(scene), scene.view.longest_road) == (5, 0)


def test_a_ring_is_six_and_with_a_tail_of_two_is_eight():
    scene = Scene()
    scene.road(0, [*RING, RING[0]])
    assert length(scene) == 6
    scene.road(0, UPPER[2:5])
    assert length(scene) == 8


def test_a_ring_with_a_rivals_building_on_it_is_still_six():
    scene = Scene()
    scene.road(0, [*RING, RING[0]])
    scene.settle(1, RING[0])
    assert length(scene) == 6


def test_seven_cut_into_four_and_three_goes_to_the_rival_with_five():
    scene = cut([7, 5], at=4)
    assert (length(scene, A), scene.events) == (4, [AwardMoved("longest_road", B, A, 5)])


def test_the_same_cut_with_two_rivals_at_five_leaves_it_with_nobody_until_one_leads():
    scene = cut([7, 5, 5], at=4)
    assert scene.events == [AwardMoved("longest_road", None, A, 0)]
    scene.pass_turn_to(C)
    scene.roll(2)
    scene.give(C, ROAD_COST)
    assert scene.play(BuildRoad(edge(*SOUTH[5:7])), C)[1] == AwardMoved("longest_road", C, None, 6)


def test_a_cut_that_leaves_nobody_at_five_leaves_it_with_nobody():
    assert cut([7, 3], at=4).view.longest_road is None


@pytest.mark.parametrize("rival", [5, 6])
def test_a_cut_holder_who_is_still_longest_or_level_keeps_it(rival):
    scene = cut([8, rival], at=6)
    assert (length(scene, A), scene.view.longest_road, scene.events) == (6, A, [])


def random_network(rng):
    """Up to 15 roads, grown from a ring or two and from stray pieces, with some corners cut."""
    roads = {rng.choice(EDGES)}
    for h in rng.sample(HEXES, 2)[: rng.randrange(3)]:
        corners = HEX_VERTICES[h]
        roads |= {edge(corners[i - 1], corners[i]) for i in range(6)}
    size = rng.randint(len(roads), 15)
    while len(roads) < size:
        end = rng.choice(EDGE_ENDS[rng.choice(sorted(roads))])
        roads.add(rng.choice(STEPS[end])[0] if rng.random() < 0.9 else rng.choice(EDGES))
    ends = sorted({end for road in roads for end in EDGE_ENDS[road]})
    return roads, set(rng.sample(ends, rng.randrange(min(4, len(ends)))))


@pytest.mark.parametrize("count", [200, pytest.param(4000, marks=pytest.mark.slow)])
def test_the_longest_trail_agrees_with_brute_force(count):
    rng, shortened = random.Random(count), 0
    for _ in range(count):
        roads, stops = random_network(rng)
        found = longest_trail(mask_of(roads), mask_of(stops))
        assert found == brute_force_trail(roads, stops), (roads, stops)
        shortened += found < longest_trail(mask_of(roads), 0)
    assert shortened > count / 5


def knight(scene, seat):
    scene.pass_turn_to(seat)
    scene.deal(seat, "knight")
    events = scene.play(PlayKnight(), seat)
    scene.play(scene.legal(seat)[0], seat)
    return events[1:]


def test_largest_army_takes_three_played_knights_and_then_strictly_more():
    scene = Scene()
    scene.deal(2, *["knight"] * 5)
    assert [knight(scene, 0) for _ in range(3)] == [
        [],
        [],
        [AwardMoved("largest_army", 0, None, 3)],
    ]
    assert [knight(scene, 1) for _ in range(3)] == [[], [], []]
    assert [player.points for player in scene.view.players] == [2, 0, 0]
    assert knight(scene, 1) == [AwardMoved("largest_army", 1, 0, 4)]
    assert [player.points for player in scene.view.players] == [0, 2, 0]
