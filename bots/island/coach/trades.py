"""The facts that speak against agreeing to a trade."""

import random
from typing import NamedTuple

from accounts.words import say_count
from bots.coach.subject import CERTAIN, Doubt
from bots.island.coach.imagining import imagine
from bots.island.coach.wins import MOST_POINTS, winning_line
from games.engines.island.actions import AnswerTrade, ConfirmTrade, CounterTrade, WithdrawTrade
from games.engines.island.components.resources import Cards, covers, hand_over
from games.engines.island.views import View
from games.engines.sight import Sight
from games.reviews.findings import player

Agreement = AnswerTrade | CounterTrade | ConfirmTrade

GUESSES = 12
TOO_LIKELY = 1 / 3
"""The share of guesses at the partner's cards in which the trade lets them win."""
LOPSIDED = 2


class Terms(NamedTuple):
    partner: int
    give: Cards
    get: Cards


def doubt(sight: Sight, action: Agreement, rng: random.Random) -> Doubt | None:
    if (terms := _terms(sight.view, action)) is None:
        return None
    closing = isinstance(action, ConfirmTrade)
    refusal = WithdrawTrade(action.offer) if closing else AnswerTrade(action.offer, accept=False)
    shown = sight.view.players[terms.partner]
    near = shown.points + shown.dev_cards + MOST_POINTS >= sight.board.target
    if near and _hands_over_the_game(sight, terms, rng):
        reason = say_count(
            "coach.island.handed_over",
            "{player} showed {count} point, and this trade could give them the cards to win.",
            "{player} showed {count} points, and this trade could give them the cards to win.",
            shown.points,
            player=player(terms.partner),
        )
        return Doubt(refusal, reason, CERTAIN)
    given, got = sum(terms.give.counts), sum(terms.get.counts)
    reason = say_count(
        "coach.island.lopsided",
        "You agreed to give {count} card for {got}.",
        "You agreed to give {count} cards for {got}.",
        given,
        got=got,
    )
    return Doubt(refusal, reason) if given - got >= LOPSIDED else None


def _terms(view: View, action: Agreement) -> Terms | None:
    offer = next(offer for offer in view.offers if offer.id == action.offer)
    if isinstance(action, CounterTrade):
        return Terms(view.turn, action.give, action.get)
    if isinstance(action, AnswerTrade):
        return Terms(view.turn, offer.get, offer.give) if action.accept else None
    answer = offer.answer_of(action.partner)
    return Terms(action.partner, answer.get, answer.give) if answer else None


def _hands_over_the_game(sight: Sight, terms: Terms, rng: random.Random) -> bool:
    verdicts = []
    for _ in range(GUESSES):
        state = imagine(sight, rng)
        own, theirs = state.players[sight.seat].hand, state.players[terms.partner].hand
        if covers(theirs, terms.get):
            could_anyway = winning_line(state, terms.partner) is not None
            hand_over(terms.give, own, theirs)
            hand_over(terms.get, theirs, own)
            wins_first = state.turn == sight.seat and winning_line(state, sight.seat)
            can_now = winning_line(state, terms.partner) is not None
            verdicts.append(can_now and not could_anyway and not wins_first)
    return any(verdicts) and sum(verdicts) >= TOO_LIKELY * len(verdicts)
