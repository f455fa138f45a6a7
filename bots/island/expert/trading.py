"""The expert trades when that brings its own goal nearer, and never with a likely winner."""

from accounts.words import say
from bots.island import haggling
from bots.island.company import Company
from bots.island.expert import reasons
from bots.island.expert.goals import Goal, Plan
from bots.island.expert.merit import merit
from bots.island.expert.takers import Takers
from bots.island.position import Position
from bots.island.shopping import ONE, missing, plus
from games.engines.island.actions import AnswerTrade, CounterTrade
from games.engines.island.components.resources import KINDS, Cards
from games.engines.island.state import Offer
from games.engines.sight import Decision

MOST_LACKING = 3
"""A goal that lacks more cards than this is too far off to haggle for."""


def offer_for(position: Position, plan: Plan, goal: Goal) -> Decision | None:
    """One spare card for one that the goal lacks; and if that has failed, two. A hint goes
    straight to whichever is likely to be taken, or makes no offer."""
    lacking, spare = missing(position.hand, goal.cost), missing(goal.cost, position.hand)
    partners = [seat for seat in position.rivals if not position.about_to_win(seat)]
    if not (partners and 0 < sum(lacking) <= MOST_LACKING and haggling.may_offer(position)):
        return None
    wanted = [kind for kind in KINDS if lacking[kind] and position.held_by_rivals[kind]]
    wanted.sort(key=lambda kind: -position.held_by_rivals[kind])
    singles = [ONE[kind] for kind in KINDS if spare[kind]]
    pairs = [plus(a, b) for a in singles for b in singles if not any(missing(spare, plus(a, b)))]
    tried, takers = haggling.offered_this_turn(position), Takers(position)
    company = Company(position)
    for kind in wanted:
        get = ONE[kind]
        gives = pairs if any(got == get for _, got in tried) else singles
        if position.for_hint:
            gives = [give for give in singles + pairs if takers.likely(partners, give, get)]
        merits = {
            give: merit(position, plan, partners[0], give, get)
            for give in gives
            if (give, get) not in tried
        }
        for give in sorted(merits, key=merits.__getitem__, reverse=True):
            if merits[give] > 0 and (offer := company.offer(give, get, partners)):
                return Decision.because(offer, reasons.ASK_FOR[kind](goal.aim.name))
    return None


def close(position: Position, plan: Plan) -> Decision:
    return haggling.close_offer(position, lambda *terms: merit(position, plan, *terms))


def answer(position: Position) -> Decision:
    offer, partner = haggling.offer_to_answer(position), position.view.turn
    give, get = offer.get.counts, offer.give.counts
    decline = AnswerTrade(offer.id, accept=False)
    if position.about_to_win(partner):
        return Decision.because(
            decline, say("island.hint.dont_help", "They are close to winning: don't help them.")
        )
    if any(missing(position.hand, give)):
        return Decision.because(
            decline, say("island.hint.cant_pay", "You don't hold what they ask for.")
        )
    plan = Plan(position)
    if not plan.goals:
        return Decision.because(
            decline, say("island.hint.nothing_to_build", "You have nothing left to build.")
        )
    no_use = Decision.because(decline, plan.goals[0].aim.no_nearer)
    if offer.any_card:
        return _name_a_card(position, plan, offer) or no_use
    if merit(position, plan, partner, give, get) > 0:
        return Decision.because(
            AnswerTrade(offer.id, accept=True),
            say("island.hint.accept", "This trade helps you to build sooner."),
        )

    asks = [ONE[kind] for kind in KINDS if not give[kind] and position.held_by_rivals[kind]]
    if position.for_hint:
        takers = Takers(position)
        asks = [ask for ask in asks if takers.likely([partner], give, ask)]
    merits = {ask: merit(position, plan, partner, give, ask) for ask in asks}
    if merits and merits[ask := max(merits, key=merits.__getitem__)] > 0:
        counter = CounterTrade(offer.id, Cards(*give), Cards(*ask))
        return Decision.because(counter, reasons.ASK_INSTEAD[ask.index(1)])
    return no_use


def _name_a_card(position: Position, plan: Plan, offer: Offer) -> Decision | None:
    merits = {
        give: merit(position, plan, position.view.turn, give, offer.give.counts)
        for give in haggling.cards_to_name(position, offer)
    }
    if merits and merits[give := max(merits, key=merits.__getitem__)] > 0:
        why = reasons.OFFER_FOR_IT[give.index(1)]
        return Decision.because(CounterTrade(offer.id, Cards(*give), offer.give), why)
    return None
