"""Resource cards, and what they buy.

The rules count cards in lists of five, by the indexes below. `Cards` and `Hand` carry the same
counts by name, in actions, events and views.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, get_args

import msgspec

from accounts.words import say
from games.engines.contract import IllegalAction, Malformed
from games.engines.island.components import wording

Resource = Literal["wood", "brick", "wool", "grain", "ore"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)
WOOD, BRICK, WOOL, GRAIN, ORE = KINDS = range(5)
KIND_OF = {resource: kind for kind, resource in enumerate(RESOURCES)}
CARDS_OF_EACH = 19
"""Unless a layout has its own number. A game's is `board.bank`."""
LARGEST_BANK = 24
"""Of any layout. An action is read before its game is known, and the rules do the rest."""

Counts = Sequence[int]


class Cards(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Some cards that change hands. A resource with none is left out of the message."""

    wood: int = 0
    brick: int = 0
    wool: int = 0
    grain: int = 0
    ore: int = 0

    def __post_init__(self) -> None:
        if min(self.counts) < 0 or max(self.counts) > LARGEST_BANK:
            raise Malformed(
                say(
                    "island.bad_number",
                    "A number of cards is from 0 to {most}.",
                    most=LARGEST_BANK,
                )
            )

    @property
    def counts(self) -> tuple[int, ...]:
        return (self.wood, self.brick, self.wool, self.grain, self.ore)


class Hand(msgspec.Struct, frozen=True):
    """A number for every resource."""

    wood: int
    brick: int
    wool: int
    grain: int
    ore: int

    @property
    def counts(self) -> tuple[int, ...]:
        return (self.wood, self.brick, self.wool, self.grain, self.ore)


FREE = Cards()
ROAD_COST = Cards(wood=1, brick=1)
SETTLEMENT_COST = Cards(wood=1, brick=1, wool=1, grain=1)
CITY_COST = Cards(grain=2, ore=3)
DEV_CARD_COST = Cards(wool=1, grain=1, ore=1)


@lru_cache(maxsize=128)
def cards_of(kind: int, count: int) -> Cards:
    return Cards(**{RESOURCES[kind]: count})


def covers(hand: Counts, cards: Cards) -> bool:
    return (
        hand[GRAIN] >= cards.grain
        and hand[WOOD] >= cards.wood
        and hand[BRICK] >= cards.brick
        and hand[ORE] >= cards.ore
        and hand[WOOL] >= cards.wool
    )


def lacking(hand: Counts, cards: Cards) -> list[int]:
    return [max(0, needed - held) for held, needed in zip(hand, cards.counts, strict=True)]


def hand_over(cards: Cards, giver: list[int], taker: list[int]) -> None:
    for kind, count in enumerate(cards.counts):
        if count:
            giver[kind] -= count
            taker[kind] += count


def require_cards(hand: Counts, cards: Cards) -> None:
    if not covers(hand, cards):
        needed = wording.still_needed(lacking(hand, cards))
        raise IllegalAction(say("need_cards", "You need {cards}.", cards=needed))


def require_in_bank(bank: Counts, cards: Cards) -> None:
    for kind, held, wanted in zip(KINDS, bank, cards.counts, strict=True):
        if held < wanted:
            left = wording.SOME[kind](held)
            raise IllegalAction(
                say("island.bank_is_short", "The bank has only {cards} left.", cards=left)
                if held
                else wording.BANK_HAS_NO[kind]
            )
