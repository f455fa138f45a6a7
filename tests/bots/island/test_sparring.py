import random
import zlib

import msgspec
import pytest

from bots import catalog
from bots.arena.entrants import entrant
from bots.arena.table import Table
from bots.island import SPARRING
from games.engines.island.actions import AnswerTrade, OfferTrade
from games.engines.island.components.resources import Cards
from games.engines.island.engine import ENGINE
from games.engines.island.options import IslandOptions
from tests.bots.island.asking import rivals_turn, seen, sight, town
from tests.games.engines.island.scene import NORTH_COAST


@pytest.mark.parametrize("name", SPARRING)
def test_a_sparring_partner_plays_only_in_the_arena(name):
    assert entrant("island", name) is SPARRING[name]
    with pytest.raises(catalog.UnknownLevel):
        catalog.strategy("island", name)


@pytest.mark.parametrize(
    ("seats", "seed", "count", "checksum"),
    [(4, "release 1", 547, 538802312), (2, "release 2", 307, 1452732393)],
)
def test_the_yardstick_makes_the_moves_that_the_release_made(seats, seed, count, checksum):
    """The figures are from these games as played by the `master` of release 0.1.0's own code."""
    moves = []

    def yardstick(sight, rng):
        decision = SPARRING["master-0.1.0"](sight, rng)
        moves.append(msgspec.json.encode(decision.action))
        return decision

    Table(ENGINE, IslandOptions(), [yardstick] * seats, seed).play()
    assert (len(moves), zlib.crc32(b"".join(moves))) == (count, checksum)


def move(name, scene):
    return entrant("island", name)(sight(scene), random.Random(0)).action


def test_the_haggler_asks_a_hand_over_the_limit_for_more_than_the_master_would():
    scene = town(seats=4)
    seen(scene, 0, brick=1, grain=2)
    seen(scene, 1, ore=8)
    asked = move("haggler", scene).get.ore
    assert asked > 2 >= getattr(move("master", scene), "get", Cards()).ore


def test_the_hoarder_wants_more_for_a_card_that_the_master_would_sell():
    scene = rivals_turn(town())
    seen(scene, 0, ore=1, wood=2, wool=1, grain=1)
    seen(scene, 1, brick=2, wool=1, grain=2, ore=2)
    scene.play(OfferTrade(Cards(brick=1, wool=1), Cards(ore=1)), seat=1)
    assert move("master", scene) == AnswerTrade(1, accept=True)
    assert sum(move("hoarder", scene).get.counts) == 3


def test_the_blocker_refuses_a_leader_with_whom_the_master_would_trade():
    scene = rivals_turn(town())
    scene.settle(1, NORTH_COAST[1], NORTH_COAST[3])
    seen(scene, 0, ore=1, wood=2, wool=1, grain=1)
    seen(scene, 1, brick=1)
    scene.play(OfferTrade(Cards(brick=1), Cards(ore=1)), seat=1)
    assert [move(name, scene).accept for name in ("master", "blocker")] == [True, False]
