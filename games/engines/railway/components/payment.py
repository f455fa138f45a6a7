"""Paying with cards of one colour, for any of which wilds stand in. A ferry insists on some."""

from collections.abc import Iterator

from msgspec import Struct

from accounts.words import Message, say, say_count
from games.engines.contract import IllegalAction
from games.engines.railway.components.cards import COLORS, KIND, WILD, Card, Color, Pile
from games.engines.railway.components.wording import CARDS_OF, MORE
from games.engines.railway.map import RouteColor


class Payment(Struct, frozen=True):
    color: Color | None
    """None when wilds pay for all of it."""
    colored: int
    wilds: int

    @classmethod
    def of(cls, cost: int, color: Color | None, wilds: int) -> "Payment":
        return cls(color if wilds < cost else None, cost - wilds, wilds)

    def add_to(self, pile: Pile, times: int = 1) -> None:
        pile[WILD] += self.wilds * times
        if self.color:
            pile[KIND[self.color]] += self.colored * times

    def take_from(self, pile: Pile) -> None:
        self.add_to(pile, times=-1)

    def cards(self) -> dict[Card, int]:
        cards: dict[Card, int] = {self.color: self.colored} if self.color else {}
        if self.wilds:
            cards["wild"] = self.wilds
        return cards


def richest_color(hand: Pile) -> Color:
    return COLORS[hand.index(max(hand[:WILD]))]


def thriftiest_color(hand: Pile, cost: int) -> Color:
    """The colour that needs the fewest wilds, and then leaves the larger sets whole."""
    enough = [count for count in hand[:WILD] if count >= cost]
    return COLORS[hand.index(min(enough))] if enough else richest_color(hand)


def sparing_wilds(hand: Pile, cost: int, color: Color, ferry: int = 0) -> tuple[Color | None, int]:
    """An action's `color` and `wilds`, with as few wilds as the hand allows."""
    lacking = cost - hand[KIND[color]]
    wilds = lacking if lacking > ferry else ferry
    return color if wilds < cost else None, wilds


def ways_to_pay(hand: Pile, cost: int, asked: RouteColor, ferry: int = 0) -> Iterator[Payment]:
    for color in COLORS if asked == "grey" else (asked,):
        fewest = max(ferry, cost - hand[KIND[color]])
        for wilds in range(fewest, min(cost - 1, hand[WILD]) + 1):
            yield Payment.of(cost, color, wilds)
    if hand[WILD] >= cost:
        yield Payment.of(cost, None, cost)


def check_affordable(hand: Pile, cost: int, asked: RouteColor, ferry: int = 0) -> None:
    if hand[WILD] < ferry:
        raise IllegalAction(
            say_count(
                "railway.ferry_needs_wilds",
                "That ferry needs {count} wild, and you have {held}.",
                "That ferry needs {count} wilds, and you have {held}.",
                ferry,
                held=hand[WILD],
            )
        )
    color = richest_color(hand) if asked == "grey" else asked
    short = cost - hand[KIND[color]] - hand[WILD]
    if short > 0 and asked == "grey":
        raise IllegalAction(
            say_count(
                "railway.need_one_color",
                "You need {count} more card of one colour.",
                "You need {count} more cards of one colour.",
                short,
            )
        )
    if short > 0:
        raise IllegalAction(needing(MORE[color](short)))


def check_payment(
    hand: Pile, cost: int, asked: RouteColor, color: Color | None, wilds: int, ferry: int = 0
) -> None:
    check_affordable(hand, cost, asked, ferry)
    if ferry and wilds < ferry:
        raise IllegalAction(
            say_count(
                "railway.ferry_pay_wilds",
                "That is a ferry, so pay with at least {count} wild.",
                "That is a ferry, so pay with at least {count} wilds.",
                ferry,
            )
        )
    if not 0 <= wilds <= cost:
        raise IllegalAction(
            say_count(
                "railway.bad_wilds",
                "That costs {count} card, so use from 0 to {count} wilds.",
                "That costs {count} cards, so use from 0 to {count} wilds.",
                cost,
            )
        )
    if color is None and wilds < cost:
        raise IllegalAction(say("railway.choose_color", "Choose a colour to pay with."))
    if color is not None and asked not in (color, "grey"):
        raise IllegalAction(
            say(
                "railway.wrong_color",
                "That route takes {cards}, not {offered}.",
                cards=CARDS_OF[asked],
                offered=CARDS_OF[color],
            )
        )
    if wilds > hand[WILD]:
        raise IllegalAction(_needing_that_way(MORE["wild"](wilds - hand[WILD])))
    if color is not None and (short := cost - wilds - hand[KIND[color]]) > 0:
        raise IllegalAction(_needing_that_way(MORE[color](short)))


def needing(cards: Message) -> Message:
    return say("need_cards", "You need {cards}.", cards=cards)


def _needing_that_way(cards: Message) -> Message:
    return say("railway.need_for_payment", "You need {cards} to pay that way.", cards=cards)
