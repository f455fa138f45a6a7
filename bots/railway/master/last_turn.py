"""The last turn, which is played for the best chance of winning and not for the most points."""

import random

from bots.railway.budget import Budget
from bots.railway.gains import gains
from bots.railway.master import counting, prospects
from bots.railway.master.appraisal import Appraiser
from bots.railway.master.outlook import likelihood
from games.engines.railway.actions import ClaimRoute, DrawTickets, Pass, RailwayAction
from games.engines.railway.components.cards import KIND
from games.engines.railway.rules.longest import longest_length

DOUBT = {"race": 6.0, "classic": 10.0}
"""How far its idea of the lead may be out, in points."""


def best_last_move(appraiser: Appraiser, rng: random.Random) -> RailwayAction:
    position, outlook = appraiser.position, appraiser.outlook
    track, budget = position.track, Budget(position.track, position.hand)
    lead = outlook.lead(position.view.players[position.seat].longest)

    def hope(margin: float) -> float:
        # The second term makes points count even in a game that is as good as won or lost.
        return likelihood(margin / DOUBT[position.view.mode]) + margin / 1000

    hopes: list[tuple[float, RailwayAction]] = [(hope(lead), Pass())]
    for gain, action in gains(position):
        odds, after = 1.0, lead
        if isinstance(action, ClaimRoute):
            after = outlook.lead(longest_length(track, position.mine | 1 << action.route))
            if track.routes[action.route].tunnel:
                kind = KIND[action.color or "wild"]
                odds = counting.tunnel_odds(outlook.odds, kind, budget.buffer(action))
        hopes.append((odds * hope(after + gain) + (1 - odds) * hope(lead), action))
    if position.view.ticket_deck:
        draws = prospects.sampled_gains(appraiser, appraiser.planner.plan(()), rng)
        hopes.append((sum(hope(lead + gain) for gain in draws) / len(draws), DrawTickets()))
    return max(hopes, key=lambda option: option[0])[1]
