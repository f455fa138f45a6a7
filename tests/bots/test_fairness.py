"""Every bot of every game goes by its seat's sight and its seed, and by nothing else."""

import pickle
import random

import pytest
from msgspec import structs

from bots import catalog
from bots.arena.table import Table
from games.engines.catalog import engine_for, engines
from games.engines.sight import Sight
from tests.games.engines.conformance.kits import kit_for

MOVES_BETWEEN_CHECKS = 17
BOTS = [(key, level) for key in sorted(engines()) for level in catalog.levels(key)]


def decision(level, sight, seed):
    """As a worker would make it, from a sight that shares nothing with the game."""
    return catalog.decide(level, pickle.loads(pickle.dumps(sight)), random.Random(seed))


@pytest.mark.slow
@pytest.mark.parametrize(("key", "level"), BOTS)
def test_a_bot_decides_the_same_when_the_hidden_cards_are_dealt_again(key, level):
    engine, kit, rng = engine_for(key), kit_for(key), random.Random(0)
    options = engine.read_options(kit.options[0])
    # Experts reach the same kinds of position as masters, in far less time.
    player = catalog.strategy(key, "expert" if level == "master" else level)
    table = Table(engine, options, [player] * 3, seed=1)
    decided, redealt = [], 0

    while table.awaited() and len(decided) < 20:
        seat = table.awaited()[0]
        sight = structs.replace(seen := table.sight(seat), events=tuple(seen.events))
        twin = engine.copy(table.state)
        kit.redeal(twin, seat, rng)
        redealt += twin != table.state

        choice = decision(level, sight, table.moves)
        engine.check(table.state, seat, choice.action)
        twin_sight = Sight.of(engine, options, twin, seat, sight.events)
        assert decision(level, twin_sight, table.moves) == choice
        decided.append((sight, table.moves, choice))
        table.play(table.moves + MOVES_BETWEEN_CHECKS)

    assert redealt >= len(decided) / 2
    sight, seed, choice = decided[len(decided) // 2]
    assert decision(level, sight, seed) == choice, "It remembers something of later moves."
