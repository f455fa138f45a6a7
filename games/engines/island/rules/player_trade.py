"""Trading between players: offers, answers, counters and the exchange.

Nothing that is listed or refused here depends on another player's hand. Only the exchange itself
looks at both.
"""

from msgspec.structs import replace

from accounts.words import say, say_count
from games.engines.chance import Chance
from games.engines.contract import Event, IllegalAction
from games.engines.island.actions import (
    AnswerTrade,
    ConfirmTrade,
    CounterTrade,
    IslandAction,
    OfferTrade,
    RetractAnswer,
    WithdrawTrade,
)
from games.engines.island.components.resources import Cards, covers, hand_over, require_cards
from games.engines.island.events import (
    AnswerRetracted,
    TradeAnswered,
    TradeCountered,
    TradeFailed,
    TradeMade,
    TradeOffered,
    TradeWithdrawn,
)
from games.engines.island.state import Answer, Offer, State

OFFERS_PER_TURN = 20


def offers_left(state: State) -> int:
    return 0 if state.short_turn else OFFERS_PER_TURN - state.offers_made


def answers_open_to(state: State, seat: int) -> list[IslandAction]:
    actions: list[IslandAction] = []
    for offer in state.offers:
        if seat in offer.waiting:
            actions.append(AnswerTrade(offer.id, accept=False))
            if not offer.any_card and covers(state.players[seat].hand, offer.get):
                actions.append(AnswerTrade(offer.id, accept=True))
    return actions


def ways_to_close(state: State, seat: int) -> list[IslandAction]:
    actions: list[IslandAction] = []
    for offer in state.offers:
        actions += [
            ConfirmTrade(offer.id, answer.seat)
            for answer in offer.answers
            if answer.willing and covers(state.players[seat].hand, answer.get)
        ]
        actions.append(WithdrawTrade(offer.id))
    return actions


def _find(state: State, offer_id: int) -> Offer:
    for offer in state.offers:
        if offer.id == offer_id:
            return offer
    raise IllegalAction(say("island.offer_closed", "That offer is no longer open."))


def _unanswered(state: State, seat: int, offer_id: int) -> Offer:
    offer = _find(state, offer_id)
    if seat == state.turn:
        raise IllegalAction(say("island.own_offer", "You can't answer your own offer."))
    if offer.to is not None and seat not in offer.to:
        raise IllegalAction(say("island.offer_not_to_you", "That offer wasn't made to you."))
    if seat not in offer.waiting:
        raise IllegalAction(say("island.already_answered", "You have already answered that offer."))
    return offer


def _willing(offer: Offer, partner: int) -> Answer:
    answer = offer.answer_of(partner)
    if answer and answer.willing:
        return answer
    if answer and answer.retracted:
        raise IllegalAction(
            say("island.answer_taken_back", "That player has taken their answer back.")
        )
    raise IllegalAction(
        say("island.choose_partner", "Choose a player who has accepted or countered.")
    )


def _opponents(state: State, seat: int) -> tuple[int, ...]:
    return tuple(other for other in range(len(state.players)) if other != seat)


def _require_opponents(state: State, seat: int, chosen: tuple[int, ...]) -> None:
    if not chosen:
        raise IllegalAction(say("island.ask_someone", "Choose at least one player to ask."))
    if not set(chosen) <= set(_opponents(state, seat)):
        raise IllegalAction(say("island.ask_opponents", "You can only ask your opponents."))
    if len(set(chosen)) < len(chosen):
        raise IllegalAction(say("island.player_named_twice", "Name each player only once."))


def _require_terms(
    state: State, seat: int, give: Cards, get: Cards, *, any_card: bool = False
) -> None:
    if any_card and any(get.counts):
        raise IllegalAction(
            say("island.any_or_particular", "Ask for any card or for particular cards, not both.")
        )
    if not (any(give.counts) and (any_card or any(get.counts))):
        raise IllegalAction(say("island.one_sided_trade", "Each side must give at least one card."))
    if any(given and got for given, got in zip(give.counts, get.counts, strict=True)):
        raise IllegalAction(
            say(
                "island.resource_on_both_sides",
                "The same resource can't be on both sides of a trade.",
            )
        )
    if max(get.counts) > state.board.bank:
        raise IllegalAction(
            say_count(
                "island.more_than_exist",
                "This game has only {count} card of each resource.",
                "This game has only {count} cards of each resource.",
                state.board.bank,
            )
        )
    require_cards(state.players[seat].hand, give)


def _note(state: State, offer: Offer, answer: Answer) -> None:
    answers = {earlier.seat: earlier for earlier in offer.answers} | {answer.seat: answer}
    waiting = tuple(seat for seat in offer.waiting if seat != answer.seat)
    noted = replace(offer, answers=tuple(answers.values()), waiting=waiting)
    state.offers = tuple(noted if other is offer else other for other in state.offers)


def _close(state: State, offer_id: int) -> None:
    state.offers = tuple(offer for offer in state.offers if offer.id != offer_id)


def check_offer(state: State, seat: int, action: OfferTrade) -> None:
    if state.short_turn:
        raise IllegalAction(
            say("island.short_turn_no_offers", "In a short turn you can trade only with the bank.")
        )
    if state.offers_made >= OFFERS_PER_TURN:
        raise IllegalAction(
            say_count(
                "island.no_offers_left",
                "You have made {count} offer, the most in one turn.",
                "You have made {count} offers, the most in one turn.",
                OFFERS_PER_TURN,
            )
        )
    if action.to is not None:
        _require_opponents(state, seat, action.to)
    _require_terms(state, seat, action.give, action.get, any_card=action.any_card)


def make_offer(state: State, seat: int, action: OfferTrade, chance: Chance) -> list[Event]:
    asked = tuple(sorted(action.to or _opponents(state, seat)))
    offer = Offer(state.next_offer, action.give, action.get, (), asked, action.to, action.any_card)
    state.offers += (offer,)
    state.offers_made += 1
    state.next_offer += 1
    return [TradeOffered(seat, offer.id, offer.give, offer.get, offer.to, offer.any_card)]


def check_answer(state: State, seat: int, action: AnswerTrade) -> None:
    offer = _unanswered(state, seat, action.offer)
    if action.accept and offer.any_card:
        raise IllegalAction(
            say(
                "island.name_a_card",
                "That offer is for any card. Counter with the one that you would give.",
            )
        )
    if action.accept:
        require_cards(state.players[seat].hand, offer.get)


def give_answer(state: State, seat: int, action: AnswerTrade, chance: Chance) -> list[Event]:
    offer = _find(state, action.offer)
    answer = Answer(seat, "accept" if action.accept else "decline", offer.get, offer.give)
    _note(state, offer, answer)
    return [TradeAnswered(seat, offer.id, action.accept)]


def check_counter(state: State, seat: int, action: CounterTrade) -> None:
    _unanswered(state, seat, action.offer)
    _require_terms(state, seat, action.give, action.get)


def counter(state: State, seat: int, action: CounterTrade, chance: Chance) -> list[Event]:
    _note(state, _find(state, action.offer), Answer(seat, "counter", action.give, action.get))
    return [TradeCountered(seat, action.offer, action.give, action.get)]


def check_retract(state: State, seat: int, action: RetractAnswer) -> None:
    answer = _find(state, action.offer).answer_of(seat)
    if not (answer and answer.willing):
        raise IllegalAction(
            say("island.no_answer_to_retract", "You have no acceptance or counter to take back.")
        )


def retract(state: State, seat: int, action: RetractAnswer, chance: Chance) -> list[Event]:
    """The seat is not asked again, so it can neither hold up the turn nor change its terms."""
    offer = _find(state, action.offer)
    _note(state, offer, replace(_willing(offer, seat), reply="decline", retracted=True))
    return [AnswerRetracted(seat, offer.id)]


def check_confirm(state: State, seat: int, action: ConfirmTrade) -> None:
    answer = _willing(_find(state, action.offer), action.partner)
    require_cards(state.players[seat].hand, answer.get)


def confirm(state: State, seat: int, action: ConfirmTrade, chance: Chance) -> list[Event]:
    offer = _find(state, action.offer)
    answer = _willing(offer, action.partner)
    player, partner = state.players[seat], state.players[action.partner]
    if not covers(partner.hand, answer.give):
        _note(state, offer, replace(answer, reply="failed"))
        return [TradeFailed(seat, offer.id, action.partner)]
    hand_over(answer.get, player.hand, partner.hand)
    hand_over(answer.give, partner.hand, player.hand)
    player.tally.player_trades += 1
    partner.tally.player_trades += 1
    _close(state, offer.id)
    return [TradeMade(seat, offer.id, action.partner, give=answer.get, get=answer.give)]


def check_withdraw(state: State, seat: int, action: WithdrawTrade) -> None:
    _find(state, action.offer)


def withdraw(state: State, seat: int, action: WithdrawTrade, chance: Chance) -> list[Event]:
    _close(state, action.offer)
    return [TradeWithdrawn(seat, action.offer)]
