import zlib

import msgspec
import pytest

from bots import catalog
from bots.arena.entrants import entrant
from bots.arena.table import Table
from games.engines.railway.engine import ENGINE
from games.engines.railway.options import RailwayOptions


def test_the_yardstick_is_not_a_level():
    assert "master-0.1.0" not in catalog.levels("railway")


@pytest.mark.parametrize(
    ("mode", "seats", "seed", "count", "checksum"),
    [("race", 4, "release 1", 223, 1631106921), ("classic", 2, "release 2", 118, 2129918840)],
)
def test_the_yardstick_makes_the_moves_that_the_release_made(mode, seats, seed, count, checksum):
    """The figures are from these games as played by the `master` of release 0.1.0's own code."""
    moves = []

    def yardstick(sight, rng):
        decision = entrant("railway", "master-0.1.0")(sight, rng)
        moves.append(msgspec.json.encode(decision.action))
        return decision

    Table(ENGINE, RailwayOptions(mode), [yardstick] * seats, seed).play()
    assert (len(moves), zlib.crc32(b"".join(moves))) == (count, checksum)
