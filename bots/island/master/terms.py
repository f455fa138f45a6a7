"""The trades that are worth a closer look in the master's own turn."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from bots.island.haggling import Terms
from bots.island.master.rivals import Rivals
from bots.island.master.search import Search
from bots.island.shopping import ONE, holds, minus, plus

KINDS_WANTED = 2


def promising_terms(search: Search, rivals: Rivals) -> Iterator[tuple[Terms, float]]:
    """A card or two for a card or two that rivals may hold, each with a guess at its gain."""
    stakes, hand, worth = search.stakes, search.stakes.position.hand, search.worth
    hands = [held for deal in rivals.deals for held in deal.values()]
    about = [card for card in ONE if any(holds(held, card) for held in hands)]
    wanted = sorted(about, key=lambda card: -worth(plus(hand, card)))[:KINDS_WANTED]
    for get in wanted + [plus(a, b) for a, b in combinations_with_replacement(wanted, 2)]:
        if not any(holds(held, get) for held in hands):
            continue
        richer = plus(hand, get)
        gain = worth(richer) - worth(hand)
        if gain < stakes.card * (sum(get) + 0.5):
            continue
        losses = {
            card: worth(richer) - worth(minus(richer, card))
            for card, held, asked in zip(ONE, hand, get, strict=True)
            if held and not asked
        }
        for give, loss in losses.items():
            yield (give, get), gain - loss
        for a, b in combinations_with_replacement(losses, 2):
            if holds(hand, plus(a, b)):
                yield (plus(a, b), get), gain - losses[a] - losses[b]
