"""What a trade is worth to the expert. It is worth making if that is above zero."""

from bots.island.expert.goals import Plan
from bots.island.haggling import swapped
from bots.island.position import Position
from bots.island.shopping import Pile

WORTHWHILE = 1.06
"""How much a trade must improve a hand's outlook."""
PER_POINT_BEHIND = 0.03


def merit(position: Position, plan: Plan, partner: int, give: Pile, get: Pile) -> float:
    after = swapped(position.hand, give, get)
    if min(after) < 0 or position.about_to_win(partner):
        return -1
    lead = position.likely_points(partner) - position.me.points
    needed = WORTHWHILE + PER_POINT_BEHIND * max(lead, -1)
    return plan.outlook(after) - needed * plan.outlook(position.hand)
