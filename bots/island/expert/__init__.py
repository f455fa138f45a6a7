"""The expert saves toward one goal at a time, and can say why it makes each move."""

import random

from accounts.words import say
from bots.island.expert import cards, spending, spots, trading
from bots.island.expert.goals import Plan
from bots.island.position import Position
from bots.island.shopping import best_discard
from games.engines.island.actions import BuildRoad, Roll
from games.engines.island.state import Phase
from games.engines.sight import Decision, Sight


def decide(sight: Sight, rng: random.Random) -> Decision:
    position = Position(sight)
    if owed := position.view.players[position.seat].discard:
        discard = best_discard(position.hand, owed, Plan(position).outlook)
        return Decision.because(
            discard, say("island.hint.discard", "Keep the cards that your next build needs.")
        )
    if position.seat != position.view.turn:
        return trading.answer(position)
    return _IN_PHASE[position.view.phase](position)


def _before_the_roll(position: Position) -> Decision:
    return cards.urgent_knight(position) or Decision.because(
        Roll(), say("island.hint.roll", "Roll to start your turn.")
    )


def _after_the_roll(position: Position) -> Decision:
    plan = Plan(position)
    if position.view.offers:
        return trading.close(position, plan)
    return cards.play(position, plan) or spending.spend(position, plan)


def _free_road(position: Position) -> Decision:
    for goal in Plan(position).goals:
        if isinstance(goal.step, BuildRoad):
            return Decision.because(goal.step, goal.why)
    return spots.open_road(position)


_IN_PHASE = {
    Phase.SET_UP_SETTLEMENT: spots.first_settlement,
    Phase.SET_UP_ROAD: spots.open_road,
    Phase.ROLL: _before_the_roll,
    Phase.ROBBER: cards.rob,
    Phase.FREE_ROADS: _free_road,
    Phase.MAIN: _after_the_roll,
}
