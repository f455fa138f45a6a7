"""Train cards. The rules know a card by its kind, an index into `CARDS`; players by its name."""

from typing import Literal, get_args

Color = Literal["red", "orange", "yellow", "green", "blue", "purple", "black", "white"]
Card = Literal[Color, "wild"]

COLORS: tuple[Color, ...] = get_args(Color)
CARDS: tuple[Card, ...] = get_args(Card)
KIND: dict[str, int] = {card: kind for kind, card in enumerate(CARDS)}
WILD = KIND["wild"]

Pile = list[int]
"""How many cards there are of each kind. No pile has an order."""


def deck_of(each_color: int, wilds: int) -> tuple[int, ...]:
    return (each_color,) * len(COLORS) + (wilds,)


FULL_DECK = deck_of(12, 14)
"""Under the default rules. A game goes by its `Track.full_deck`."""


def empty_pile() -> Pile:
    return [0] * len(CARDS)


def by_name(pile: Pile) -> dict[Card, int]:
    return dict(zip(CARDS, pile, strict=True))
