import pytest

from games.engines.island.components.resources import FREE, ORE, Cards
from games.engines.island.events import Payout, Produced
from games.engines.island.state import Phase
from tests.games.engines.island.scene import Scene


def twins(first, second):
    """A scene in which two hexes of these resources, far apart, bear the same number."""
    for seed in range(500):
        scene = Scene(phase=Phase.ROLL, seed=seed)
        for a in scene.hexes_of(first):
            for b in scene.hexes_of(second):
                one, other = scene.board.hexes[a], scene.board.hexes[b]
                if one.number == other.number and abs(one.r - other.r) > 2:
                    return scene, a, b
    raise AssertionError("No such board.")


@pytest.fixture
def mine():
    """Ore and wool on one number: the scene, that number, and each hex's corners."""
    scene, ore, wool = twins("ore", "wool")
    hexes = scene.board.hexes
    return scene, hexes[ore].number, hexes[ore].vertices, hexes[wool].vertices


def test_a_hex_pays_one_for_each_settlement_and_two_for_each_city(mine):
    scene, number, ore, wool = mine
    scene.settle(0, ore[0], wool[0])
    scene.city(1, ore[2])
    scene.settle(1, ore[4])
    _, produced = scene.roll(number)
    assert [scene.hand(seat) for seat in range(3)] == [Cards(ore=1, wool=1), Cards(ore=3), FREE]
    assert (scene.view.bank.ore, scene.view.bank.wool) == (15, 18)
    for payout in produced.payouts:
        assert scene.board.hexes[payout.hex].resource == payout.resource
    assert sorted((p.seat, p.count) for p in produced.payouts) == [(0, 1), (0, 1), (1, 3)]


def test_a_hex_with_another_number_pays_nothing():
    scene = Scene(phase=Phase.ROLL)
    scene.settle(0, 0)
    (h,) = scene.board.vertices[0].hexes
    assert scene.roll(4 if scene.board.hexes[h].number == 5 else 5)[1] == Produced(())


def test_the_robber_stops_only_its_own_hex():
    scene, ore, wool = twins("ore", "wool")
    scene.city(0, scene.board.hexes[ore].vertices[0], scene.board.hexes[wool].vertices[0])
    scene.state.robber = ore
    _, produced = scene.roll(scene.board.hexes[ore].number)
    assert scene.hand(0) == Cards(wool=2)
    assert produced.blocked == (Payout(0, ore, "ore", 2),)


def test_when_two_are_owed_ore_and_the_bank_has_one_neither_gets_it_and_the_rest_is_paid(mine):
    scene, number, ore, wool = mine
    scene.settle(0, ore[0], wool[0])
    scene.settle(1, ore[2])
    scene.give(2, ore=18)
    assert scene.roll(number)[1].short == ("ore",)
    assert (scene.hand(0), scene.hand(1), scene.view.bank.ore) == (Cards(wool=1), FREE, 1)


def test_a_bank_with_just_enough_pays_everyone(mine):
    scene, number, ore, _ = mine
    scene.settle(0, ore[0])
    scene.settle(1, ore[2])
    scene.give(2, ore=17)
    assert scene.roll(number)[1].short == ()
    assert scene.hand(0) == scene.hand(1) == Cards(ore=1)


@pytest.mark.parametrize("left", [0, 1, 2, 3])
def test_a_lone_claimant_takes_what_is_left_even_from_two_hexes(left):
    scene, a, b = twins("ore", "ore")
    scene.city(0, scene.board.hexes[a].vertices[0], scene.board.hexes[b].vertices[0])
    scene.give(2, ore=19 - left)
    _, produced = scene.roll(scene.board.hexes[a].number)
    assert (scene.hand(0), scene.state.bank[ORE]) == (Cards(ore=left), 0)
    assert sum(payout.count for payout in produced.payouts) == left


def test_a_player_blocked_by_the_robber_is_no_rival_claimant():
    scene, a, b = twins("ore", "ore")
    scene.city(0, scene.board.hexes[a].vertices[0])
    scene.city(1, scene.board.hexes[b].vertices[0])
    scene.state.robber = b
    scene.give(2, ore=18)
    scene.roll(scene.board.hexes[a].number)
    assert (scene.hand(0), scene.hand(1)) == (Cards(ore=1), FREE)
