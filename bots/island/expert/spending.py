"""The expert's turn after the roll: work toward the best goal, and waste nothing."""

from accounts.words import say
from bots.island.expert import reasons, trading
from bots.island.expert.goals import Goal, Plan
from bots.island.position import Position
from bots.island.shopping import Pile, bank_trade, missing, pay
from games.engines.island.actions import EndTurn
from games.engines.island.components import wording
from games.engines.island.components.resources import KINDS
from games.engines.sight import Decision


def spend(position: Position, plan: Plan) -> Decision:
    if not plan.goals:
        return Decision.because(
            EndTurn(), say("island.hint.end_turn", "There is nothing left for you to build.")
        )
    hand, (goal, *others) = position.hand, plan.goals
    if decision := trading.offer_for(position, plan, goal) or _pay(position, goal, hand, goal.cost):
        return decision
    if goal.step in position.legal:
        return Decision.because(goal.step, goal.why)

    # One more card would put this hand in a seven's way, so even savings are better spent.
    at_risk = sum(hand) >= position.board.hand_limit
    spare = missing(goal.cost, hand)
    for other in others:
        if decision := _pay(position, other, spare, other.cost):
            return decision
    for other in others:
        if decision := trading.offer_for(position, plan, other):
            return decision
    if at_risk and (decision := _slim_down(position, plan, spare)):
        return decision
    lacking = wording.still_needed(missing(hand, goal.cost))
    return Decision.because(
        EndTurn(),
        say(
            "island.hint.save",
            "Save for {goal}: you need {cards}.",
            goal=goal.aim.name,
            cards=lacking,
        ),
    )


def _pay(position: Position, goal: Goal, cards: Pile, cost: Pile) -> Decision | None:
    """The goal's next step, or a bank trade toward it, if these cards can meet the cost."""
    payment = pay(cards, cost, position.me.rates.counts, position.bank)
    if payment is None:
        return None
    if trade := payment[1]:
        return Decision.because(
            trade,
            say("island.hint.bank", "The bank has what you lack for {goal}.", goal=goal.aim.name),
        )
    return Decision.because(goal.step, goal.why)


def _slim_down(position: Position, plan: Plan, spare: Pile) -> Decision | None:
    hand, rates, goal = position.hand, position.me.rates.counts, plan.goals[0]
    wanted = [k for k in KINDS if hand[k] < goal.cost[k] and position.bank[k]]
    plenty = [k for k in KINDS if spare[k] >= rates[k]]
    if wanted and plenty:
        trade = bank_trade(plenty[0], wanted[0], rates)
        return Decision.because(trade, reasons.TRADE_SPARE[plenty[0]])
    steps = (_pay(position, other, hand, other.step_cost) for other in plan.goals)
    return next(filter(None, steps), None)
