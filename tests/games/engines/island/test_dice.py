import random
from collections import Counter
from itertools import pairwise

from games.engines.chance import RandomChance
from games.engines.island.actions import Roll
from games.engines.island.engine import ENGINE
from games.engines.island.state import Phase
from tests.games.engines.island.scene import Scene


def throws(count, **options):
    state, chance = Scene(phase=Phase.ROLL, **options).state, RandomChance(random.Random(1))
    return [ENGINE.apply(state, 0, Roll(), chance)[0].dice for _ in range(count)]


def test_each_of_the_36_throws_is_as_likely_as_another():
    counts = Counter(throws(7200))
    assert counts.keys() == {(a, b) for a in range(1, 7) for b in range(1, 7)}
    assert 150 < min(counts.values()) <= max(counts.values()) < 250


def test_ordinary_dice_may_repeat_a_throw_at_once():
    assert any(a == b for a, b in pairwise(throws(200)))


def test_balanced_dice_deal_24_different_throws_and_are_then_shuffled():
    dealt = throws(24 * 30, balanced_dice=True)
    decks = [dealt[start : start + 24] for start in range(0, len(dealt), 24)]
    assert all(len(set(deck)) == 24 for deck in decks)
    assert any(following[0] in deck for deck, following in pairwise(decks))
    assert len(set(dealt)) == 36
