import zlib

import msgspec
import pytest

from bots import catalog
from bots.arena.entrants import entrant
from bots.arena.table import Table
from bots.island import SPARRING
from games.engines.island.engine import ENGINE
from games.engines.island.options import IslandOptions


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
