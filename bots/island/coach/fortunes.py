"""Luck in Island Rivals: the dice, the cards that are stolen, and development cards."""

from collections.abc import Iterator, Sequence

from accounts.words import Message, say, say_count
from bots.coach.subject import Account, Counts
from games.engines.chance import Outcome
from games.engines.contract import Event
from games.engines.island import events
from games.engines.island.actions import BuyCard, IslandAction, MoveRobber, Roll
from games.engines.island.state import State
from games.reviews.findings import Fortune

_SOURCES: dict[type, str] = {Roll: "dice", MoveRobber: "steals", BuyCard: "cards"}


def source(state: State, action: IslandAction) -> str | None:
    return _SOURCES.get(type(action))


def alike(outcome: Outcome) -> int:
    name, value = outcome
    return sum(divmod(value, 10)) if name == "dice" else value


def count(state: State, happened: Sequence[Event]) -> Counts:
    for event in happened:
        match event:
            case events.Produced():
                yield from ((paid.seat, "paid", paid.count) for paid in event.payouts)
                yield from ((paid.seat, "blocked", paid.count) for paid in event.blocked)
            case events.DiscardsOwed():
                yield from ((seat, "discarded", owed) for seat, owed in enumerate(event.owed))
            case events.CardStolen():
                yield from ((event.seat, "stole", 1), (event.victim, "robbed", 1))
            case events.CardBought():
                yield event.seat, "bought", 1
                yield event.seat, "points", event.card == "victory_point"


def fortunes(account: Account) -> Iterator[Fortune]:
    luck, paid = account.luck, account.surplus("paid")
    yield account.fortune("dice", say("coach.island.dice", "Dice"), _paid(paid), paid)
    if discarded := account.total("discarded"):
        reason = say_count(
            "coach.island.discarded",
            "Sevens made you discard {count} card, where about {due} would be expected.",
            "Sevens made you discard {count} cards, where about {due} would be expected.",
            discarded,
            due=round(account.due["discarded"]),
        )
        yield Fortune(say("coach.island.sevens", "Sevens"), None, reason)
    if lost := account.total("blocked") + account.total("robbed"):
        reason = say_count(
            "coach.island.robber_cost",
            "The robber cost you {count} card: {blocked} blocked and {robbed} stolen.",
            "The robber cost you {count} cards: {blocked} blocked and {robbed} stolen.",
            lost,
            blocked=account.total("blocked"),
            robbed=account.total("robbed"),
        )
        yield Fortune(say("coach.island.robber", "Robber"), None, reason)
    if "steals" in luck:
        reason = say_count(
            "coach.island.stole",
            "You stole {count} card and had {robbed} stolen. The luck is in which cards went.",
            "You stole {count} cards and had {robbed} stolen. The luck is in which cards went.",
            account.total("stole"),
            robbed=account.total("robbed"),
        )
        yield Fortune(say("coach.island.steals", "Steals"), luck["steals"], reason)
    if "cards" in luck:
        yield _dev_cards(account)


def _paid(surplus: int) -> Message:
    if surplus > 0:
        return say_count(
            "coach.island.paid_more",
            "Your numbers paid {count} card more than expected.",
            "Your numbers paid {count} cards more than expected.",
            surplus,
        )
    if surplus < 0:
        return say_count(
            "coach.island.paid_fewer",
            "Your numbers paid {count} card fewer than expected.",
            "Your numbers paid {count} cards fewer than expected.",
            -surplus,
        )
    return say("coach.island.paid_evenly", "Your numbers paid as many cards as expected.")


def _dev_cards(account: Account) -> Fortune:
    label, luck = say("coach.island.cards", "Development cards"), account.luck["cards"]
    points, due = account.total("points"), round(account.due["points"])
    if not (points or due):
        reason = say_count(
            "coach.island.bought",
            "You bought {count} card. What your rivals drew counts too.",
            "You bought {count} cards. What your rivals drew counts too.",
            account.total("bought"),
        )
        return Fortune(label, luck, reason)
    reason = say_count(
        "coach.island.drew_points",
        "You drew {count} victory point, where about {due} would be expected.",
        "You drew {count} victory points, where about {due} would be expected.",
        points,
        due=due,
    )
    return account.fortune("cards", label, reason, points - due)
