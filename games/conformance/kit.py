"""What the suites need to know of a game, beyond its engine."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hypothesis import strategies as st

from games.engines.contract import AnyEngine


@dataclass(frozen=True, eq=False, kw_only=True)
class Kit:
    engine: AnyEngine

    options: Sequence[Mapping[str, object]] = ({},)
    """The options to try, as a host would send them. Each board that is offered gets a share."""

    rounds: int = 1
    """How many games to play with each number of seats and set of options. A game of only a few
    moves needs several, to show every kind."""

    assert_conserved: Callable[[Any], None]
    """(state): asserts that every piece is somewhere, once."""

    actions: st.SearchStrategy[Any]
    """Well-formed actions as JSON objects, legal or not, with absurd numbers among them."""

    unlisted: Callable[[Any, int, random.Random], Sequence[Any]] = lambda state, seat, rng: ()
    """(state, seat, rng): legal actions that `legal` leaves out, such as trade offers, for random
    play to mix in. It is asked of seats that are not awaited too. Other payments come from
    `Engine.alternatives` and need no listing."""

    redeal: Callable[[Any, int | None, random.Random], None] = lambda state, viewer, rng: None
    """(state, viewer, rng): deals again, in place, all that the viewer can't see, keeping the
    public facts. A viewer of None is a spectator. Only `SecrecySuite` uses this and the rest."""

    secret_chance: Callable[[Any, int, Any, int | None], bool] = lambda *move_and_viewer: False
    """(state, seat, action, viewer): whether what chance gives this move is hidden from the
    viewer, as with a rival's blind draw."""

    disclosed: Callable[[Any, Any, int | None], object] = lambda before, after, viewer: None
    """(before, after, viewer): what the rules tell the viewer in a move though it hangs on hidden
    things, such as a Race score. Two deals of a move are compared only if they disclose the same.
    """


def shuffle_together(piles: Sequence[list[int]], rng: random.Random) -> None:
    """Each pile is a count of each kind of card, and keeps its size."""
    cards = [card for pile in piles for card, count in enumerate(pile) for _ in range(count)]
    rng.shuffle(cards)
    for pile in piles:
        dealt = [cards.pop() for _ in range(sum(pile))]
        pile[:] = [dealt.count(card) for card in range(len(pile))]


def number(most: int) -> st.SearchStrategy[int]:
    return st.integers(0, most) | st.sampled_from([-1, most + 1, -(10**30), 10**30])


def action(kind: str, **fields: st.SearchStrategy[Any]) -> st.SearchStrategy[dict[str, Any]]:
    return st.fixed_dictionaries({"type": st.just(kind), **fields})
