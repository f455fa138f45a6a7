"""The manners of trading, which the levels share."""

from collections import Counter
from collections.abc import Callable
from itertools import takewhile

from accounts.words import say
from bots.island.position import Position
from bots.island.shopping import ONE, Pile, minus, plus
from games.engines.island.actions import ConfirmTrade, WithdrawTrade
from games.engines.island.components.resources import KINDS, Counts
from games.engines.island.events import TradeOffered, TurnBegan
from games.engines.island.rules import player_trade
from games.engines.island.state import Offer
from games.engines.sight import Decision

MOST_OFFERS = 2
"""In a turn. Each one asks everyone at the table to stop and answer."""
CROWD = 5
"""From this many seats it is one, so that a round asks no more of anyone than it does at four."""
ROUNDS_REMEMBERED = 6
MOST_REMEMBERED = 3
"""Of a player's extra offers, so that even a tireless haggler can buy at some price."""

Terms = tuple[Pile, Pile]
"""What is given and what is got."""


def swapped(hand: Counts, give: Counts, get: Counts) -> Pile:
    return plus(minus(hand, give), get)


def offers_made(position: Position) -> int:
    """In this turn, by whoever has it."""
    return player_trade.OFFERS_PER_TURN - position.view.offers_left


def may_offer(position: Position) -> bool:
    most = MOST_OFFERS if len(position.view.players) < CROWD else 1
    return position.me.can_offer and offers_made(position) < most


def offered_this_turn(position: Position) -> list[Terms]:
    turn = takewhile(lambda event: type(event) is not TurnBegan, reversed(position.events))
    return [(event.give.counts, event.get.counts) for event in turn if type(event) is TradeOffered]


def badgering(position: Position) -> Counter[int]:
    """By seat, its offers in recent turns, before this one, beyond what a bot would make."""
    extra, offers, now = Counter[int](), 0, True
    for event in reversed(position.events):
        if type(event) is TradeOffered:
            offers += 1
        elif type(event) is TurnBegan:
            if event.round < position.view.round - ROUNDS_REMEMBERED:
                break
            if not now and offers > MOST_OFFERS:
                extra[event.seat] = min(MOST_REMEMBERED, extra[event.seat] + offers - MOST_OFFERS)
            offers, now = 0, False
    return extra


def offer_to_answer(position: Position) -> Offer:
    return next(offer for offer in position.view.offers if position.seat in offer.waiting)


def cards_to_name(position: Position, offer: Offer) -> list[Pile]:
    """Each single card that this seat could give for an offer that asks for any."""
    return [ONE[kind] for kind in KINDS if position.hand[kind] and not offer.give.counts[kind]]


def close_offer(position: Position, merit: Callable[[int, Pile, Pile], float]) -> Decision:
    """Takes the answer with most merit (partner, give, get) if any has some, or withdraws.
    Either way it is in no hurry while someone has yet to answer."""
    offer = position.view.offers[0]
    patient = bool(offer.waiting)
    merits = {
        answer.seat: merit(answer.seat, answer.get.counts, answer.give.counts)
        for answer in offer.answers
        if ConfirmTrade(offer.id, answer.seat) in position.legal
    }
    partner = max(merits, key=merits.__getitem__, default=None)
    if partner is not None and merits[partner] > 0:
        return Decision.because(
            ConfirmTrade(offer.id, partner),
            say("island.hint.confirm", "This is your best deal."),
            patient,
        )
    return Decision.because(
        WithdrawTrade(offer.id),
        say("island.hint.withdraw", "No answer so far is worth taking."),
        patient,
    )
