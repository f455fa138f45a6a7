"""Every bot of every game goes by what its seat was shown and its seed, and by nothing else.

Each is asked in two whole games that differ only in what its seat never saw. It gets the sight
that a room would give it, uncopied and in the game's own process, so whatever a leak or a trick
could reach is there to be reached. The last tests show that bots which do so are caught.
"""

import inspect
import random
from collections import Counter

import pytest
from msgspec.structs import replace

from bots import catalog, effort
from bots.random_play import pick_at_random
from games.engines.catalog import engines
from games.engines.sight import Decision
from games.rooms.state.playing.running_game import RunningGame
from tests.bots.twins import twins_of

pytestmark = pytest.mark.slow

GAMES = sorted(engines())
BOTS = [(key, level) for key in GAMES for level in (*catalog.levels(key), *catalog.missing(key))]


def decision(strategy, game, seat):
    sight = replace(game.sight(seat), effort=effort.LEAST)
    choice = strategy(sight, random.Random(game.seq))
    game.engine.check(game.state, seat, choice.action)
    return choice


def assert_fair(key, strategy):
    twins = twins_of(key)
    # In opposite orders, so that a bot which keeps anything between moves differs too.
    real = [decision(strategy, pair.real, pair.seat) for pair in twins]
    retold = [decision(strategy, pair.retold, pair.seat) for pair in reversed(twins)]
    assert real == retold[::-1], "It went by something that its seat was not shown."


@pytest.mark.parametrize(("key", "level"), BOTS)
def test_a_bot_decides_the_same_in_a_game_with_other_secrets(key, level):
    if level in catalog.missing(key):
        pytest.skip("numba is not installed. To install it: pip install numba")
    assert_fair(key, catalog.strategy(key, level))


def move_by(sight, held):
    """Takes the face-up card that its rivals collect, or hurries if they hold a knight."""
    if draws := [action for action in sight.legal if hasattr(action, "slot")]:
        return Decision(max(draws, key=lambda draw: held[sight.view.row[draw.slot]]))
    return Decision(sight.legal[0 if held["knight"] else -1])


def looks_at_hands(sight, rng):
    """Climbs the stack to the game itself."""
    frame = inspect.currentframe()
    while not isinstance(game := frame.f_locals.get("game"), RunningGame):
        frame = frame.f_back
    held = Counter()
    for rival in set(range(len(game.started.seats))) - {sight.seat}:
        theirs = game.private_view(rival)
        held.update(theirs.hand if sight.game == "railway" else {"knight": theirs.dev_cards.knight})
    return move_by(sight, held)


def listens_to_draws(sight, rng):
    """Fair, for as long as the events hide what rivals draw."""
    draws = (each for each in sight.events if type(each).__name__ in ("DeckDrawn", "CardBought"))
    return move_by(sight, Counter(draw.card for draw in draws if draw.seat != sight.seat))


@pytest.mark.parametrize("key", GAMES)
def test_a_bot_that_looks_at_its_rivals_hands_is_caught(key):
    with pytest.raises(AssertionError, match="not shown"):
        assert_fair(key, looks_at_hands)


@pytest.mark.parametrize("key", GAMES)
def test_a_bot_that_uses_a_leak_in_its_sight_is_caught(key, monkeypatch):
    assert_fair(key, listens_to_draws)
    monkeypatch.setattr(type(twins_of(key)[0].real.engine), "event_for", lambda _, event, __: event)
    with pytest.raises(AssertionError, match="not shown"):
        assert_fair(key, listens_to_draws)


def test_a_bot_that_keeps_something_between_moves_is_caught():
    own = random.Random(0)
    with pytest.raises(AssertionError, match="not shown"):
        assert_fair("railway", lambda sight, _: pick_at_random(sight, own))
