import random
import subprocess
import sys

import pytest

from bots import catalog
from games.engines.catalog import engines
from games.engines.railway.actions import Pass
from tests.games.engines.railway.small_game import SmallGame


@pytest.mark.parametrize("game", sorted(engines()))
def test_each_game_lists_its_levels_weakest_first(game):
    assert catalog.levels(game)[4:] in [(), ("grandmaster",)]
    assert catalog.levels(game)[:4] == ("random", "beginner", "expert", "master")


def test_a_game_with_no_bots_of_its_own_can_be_played_at_random():
    assert catalog.levels("noughts_and_crosses") == ("random",)


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(catalog.UnknownLevel, match="Choose from: random, beginner"):
        catalog.decide("wizard", SmallGame().sight(), random.Random(0))


def test_random_picks_every_legal_action_but_the_pass():
    sight, rng = SmallGame("AB 1", "AB 4").sight(), random.Random(0)
    picked = {catalog.decide("random", sight, rng).action for _ in range(200)}
    assert picked == set(sight.legal) - {Pass()}


def test_random_passes_when_it_must():
    sight = SmallGame().lay(row="- - - - -", deck="").sight()
    assert catalog.decide("random", sight, random.Random(0)).action == Pass()


@pytest.mark.slow
def test_a_worker_can_think_without_importing_django_or_numba():
    script = (
        "import sys, bots.catalog, games.engines.catalog as games;"
        "[bots.catalog.levels(game) for game in games.engines()];"
        "sys.exit('django' in sys.modules or 'numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
