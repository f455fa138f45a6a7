"""Timing the end of the game."""

import math

from bots.railway.gains import gains
from bots.railway.master.outlook import Outlook, likelihood
from bots.railway.plan import Plan
from games.engines.railway.actions import ClaimRoute
from games.engines.railway.map import ROUTE_POINTS
from games.engines.railway.rules.longest import longest_length
from games.engines.railway.rules.turns import RACE_LAST_TRAINS

CLEAR_LEAD = 12
POINTS_PER_TRAIN = 1.5
NEAR_TARGET = 10


def ending_urge(outlook: Outlook, claim: ClaimRoute) -> float:
    """A claim that sets off the final round is welcome from in front, and not from behind."""
    position, target = outlook.position, outlook.position.view.target
    trains = position.trains - position.track.routes[claim.route].length
    out_of_trains = trains <= (RACE_LAST_TRAINS if target else 0)
    best_case = ROUTE_POINTS[-1] + 2 * sum(map(position.points, position.pending))
    if not out_of_trains and (not target or outlook.net_score + best_case < target):
        return 0.0
    gain = next(
        gain
        for gain, action in gains(position)
        if isinstance(action, ClaimRoute) and action.route == claim.route
    )
    if target and not out_of_trains and outlook.net_score + gain < target:
        return 0.0
    lead = outlook.lead(longest_length(position.track, position.mine | 1 << claim.route))
    return outlook.weights.ending * math.tanh((lead + gain) / CLEAR_LEAD)


def target_in_sight(outlook: Outlook, plan: Plan) -> float:
    """From 0 to 1, how surely finishing the plan would bring a Race's target within reach."""
    position = outlook.position
    if not position.view.target:
        return 0.0
    to_come = 2 * sum(map(position.points, plan.paths)) + POINTS_PER_TRAIN * plan.trains
    return likelihood(2 * (outlook.net_score + to_come - position.view.target) / NEAR_TARGET + 2)
