import random

import pytest
from high_card.engine import CARDS, ENGINE, State

from games.conformance import Kit, RulesSuite, SecrecySuite, action, number


def assert_conserved(state: State) -> None:
    held = [card for hand in state.hands for card in hand] + [each.card for each in state.laid]
    assert len(held) == len(set(held))
    assert len(held) / len(state.hands) + sum(state.tricks) in (3, 7)


def redeal(state: State, viewer: int | None, rng: random.Random) -> None:
    seen = [each.card for each in state.laid] + ([] if viewer is None else state.hands[viewer])
    unseen = [card for card in CARDS if card not in seen]
    rng.shuffle(unseen)
    for seat, hand in enumerate(state.hands):
        if seat != viewer:
            hand[:] = sorted(unseen.pop() for _ in hand)


KIT = Kit(
    engine=ENGINE,
    options=[{"cards": 3}, {"cards": 7}],
    assert_conserved=assert_conserved,
    actions=action("lay", card=number(max(CARDS))),
    redeal=redeal,
)


@pytest.fixture
def kit() -> Kit:
    return KIT


class TestHighCard(RulesSuite, SecrecySuite):
    pass
