"""The hints that name a resource or a goal. In other languages a noun changes the sentence around
it, so each resource has its own, in the order of `RESOURCES`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from accounts.words import Message, say, say_count


class Aim(NamedTuple):
    name: Message
    no_nearer: Message


CITY = Aim(
    # Translators: It follows "for", as in "Save for a city".
    say("island.hint.for_city", "a city"),
    say("island.hint.no_nearer_city", "It would bring you no nearer to a city."),
)
SETTLEMENT = Aim(
    # Translators: It follows "for", as in "Save for a settlement".
    say("island.hint.for_settlement", "a settlement"),
    say("island.hint.no_nearer_settlement", "It would bring you no nearer to a settlement."),
)
DEV_CARD = Aim(
    # Translators: It follows "for", as in "Save for a development card".
    say("island.hint.for_dev_card", "a development card"),
    say("island.hint.no_nearer_dev_card", "It would bring you no nearer to a development card."),
)
LONGEST_ROAD = Aim(
    # Translators: It follows "for", as in "Save for Longest Road".
    say("island.hint.for_longest_road", "Longest Road"),
    say("island.hint.no_nearer_longest_road", "It would bring you no nearer to Longest Road."),
)

TRADE_SPARE = (
    say("island.hint.trade_spare_wood", "Trade spare wood before a seven takes it."),
    say("island.hint.trade_spare_brick", "Trade spare brick before a seven takes it."),
    say("island.hint.trade_spare_wool", "Trade spare wool before a seven takes it."),
    say("island.hint.trade_spare_grain", "Trade spare grain before a seven takes it."),
    say("island.hint.trade_spare_ore", "Trade spare ore before a seven takes it."),
)
ASK_INSTEAD = (
    say("island.hint.ask_instead_wood", "Ask for wood instead: you can use that."),
    say("island.hint.ask_instead_brick", "Ask for brick instead: you can use that."),
    say("island.hint.ask_instead_wool", "Ask for wool instead: you can use that."),
    say("island.hint.ask_instead_grain", "Ask for grain instead: you can use that."),
    say("island.hint.ask_instead_ore", "Ask for ore instead: you can use that."),
)
OFFER_FOR_IT = (
    say("island.hint.offer_wood", "Offer wood for it: that is the card you will miss least."),
    say("island.hint.offer_brick", "Offer brick for it: that is the card you will miss least."),
    say("island.hint.offer_wool", "Offer wool for it: that is the card you will miss least."),
    say("island.hint.offer_grain", "Offer grain for it: that is the card you will miss least."),
    say("island.hint.offer_ore", "Offer ore for it: that is the card you will miss least."),
)
ASK_FOR: Sequence[Callable[[Message], Message]] = (
    lambda goal: say(
        "island.hint.ask_for_wood",
        "Ask for the wood for {goal}: someone is likely to say yes.",
        goal=goal,
    ),
    lambda goal: say(
        "island.hint.ask_for_brick",
        "Ask for the brick for {goal}: someone is likely to say yes.",
        goal=goal,
    ),
    lambda goal: say(
        "island.hint.ask_for_wool",
        "Ask for the wool for {goal}: someone is likely to say yes.",
        goal=goal,
    ),
    lambda goal: say(
        "island.hint.ask_for_grain",
        "Ask for the grain for {goal}: someone is likely to say yes.",
        goal=goal,
    ),
    lambda goal: say(
        "island.hint.ask_for_ore",
        "Ask for the ore for {goal}: someone is likely to say yes.",
        goal=goal,
    ),
)


def free_roads(aim: Aim) -> Message:
    if aim is SETTLEMENT:
        return say("island.hint.free_roads_to_settle", "Free roads bring a settlement nearer.")
    return say("island.hint.free_roads_for_length", "Free roads bring Longest Road nearer.")


def pips(count: int) -> Message:
    # Translators: Pips are the dots under a number, which show how often it is rolled.
    return say_count("island.hint.pips", "{count} pip", "{count} pips", count)


def corner(worth: Message, *, reached: bool, contested: bool) -> Message:
    if reached and contested:
        return say(
            "island.hint.settle_contested",
            "Settle a corner with {pips}, which a rival is close to.",
            pips=worth,
        )
    if reached:
        return say("island.hint.settle", "Settle a corner with {pips}.", pips=worth)
    if contested:
        return say(
            "island.hint.head_for_contested",
            "This road heads for a corner with {pips}, which a rival is close to.",
            pips=worth,
        )
    return say("island.hint.head_for", "This road heads for a corner with {pips}.", pips=worth)


def best_mix(worth: Message, kinds: int) -> Message:
    if kinds == 1:
        return say(
            "island.hint.best_single",
            "This is the best mix left for you: {pips} of one resource.",
            pips=worth,
        )
    return say_count(
        "island.hint.best_mix",
        "This is the best mix left for you: {pips} of {count} resource.",
        "This is the best mix left for you: {pips} of {count} resources.",
        kinds,
        pips=worth,
    )


def robbing(cards: int, *, strongest: bool) -> Message:
    if strongest:
        return say(
            "island.hint.rob_strongest",
            "Block your strongest rival here, and take a card from their hand of {cards}.",
            cards=cards,
        )
    return say(
        "island.hint.rob",
        "Block a rival here, and take a card from their hand of {cards}.",
        cards=cards,
    )
