"""What the shared suites need to know of a game. Each supplies `KIT` in `<key>_kit.py` here."""

import importlib
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hypothesis import strategies as st


@dataclass(frozen=True)
class Kit:
    options: Sequence[Mapping[str, object]]
    """The options to try, as a host would send them."""

    assert_conserved: Callable[[Any], None]
    """(state): asserts that every piece is somewhere, once."""

    redeal: Callable[[Any, int | None, random.Random], None]
    """(state, viewer, rng): deals again, in place, all that the viewer can't see, keeping the
    public facts. A viewer of None is a spectator."""

    actions: st.SearchStrategy
    """Well-formed actions as JSON objects, legal or not, with absurd numbers among them."""

    secret_chance: Callable[[Any, int, Any, int | None], bool]
    """(state, seat, action, viewer): whether what chance gives this move is hidden from the
    viewer, as with a rival's blind draw."""

    disclosed: Callable[[Any, Any, int | None], object]
    """(before, after, viewer): what the rules tell the viewer in a move though it hangs on hidden
    things, such as a Race score. Two deals of a move are compared only if they disclose the same.
    """

    unlisted: Callable[[Any, int, random.Random], Sequence[Any]] = lambda state, seat, rng: ()
    """(state, seat, rng): legal actions that `legal` leaves out, such as trade offers, for random
    play to mix in. It is asked of seats that are not awaited too. Other payments come from
    `Engine.alternatives` and need no listing."""


def kit_for(key: str) -> Kit:
    return importlib.import_module(f"tests.games.engines.conformance.{key}_kit").KIT


def shuffle_together(piles, rng):
    cards = [card for pile in piles for card, count in enumerate(pile) for _ in range(count)]
    rng.shuffle(cards)
    for pile in piles:
        dealt = [cards.pop() for _ in range(sum(pile))]
        pile[:] = [dealt.count(card) for card in range(len(pile))]


def number(most):
    return st.integers(0, most) | st.sampled_from([-1, most + 1, -(10**30), 10**30])


def action(kind, **fields):
    return st.fixed_dictionaries({"type": st.just(kind), **fields})
