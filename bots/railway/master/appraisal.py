"""What a plan is worth, in points, allowing for the chance of not finishing it."""

import math
from collections.abc import Sequence

from bots.railway.budget import Budget
from bots.railway.master.outlook import Outlook
from bots.railway.plan import Plan, Planner
from games.engines.railway.components.cards import KIND, WILD
from games.engines.railway.map import ROUTE_POINTS

CHEAPEST_ROUTE = 0.4
TUNNEL_TURNS = 0.5
FERRY_PRICE = 0.8
FERRY_TURNS = 0.5
"""For each wild that a ferry needs, beyond what any other card costs."""
ORDERS_TRIED = 2
SAFE_ODDS = 0.8


class Appraiser:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.position, self.weights = outlook, outlook.position, outlook.weights
        self.planner = Planner(self.position, self._price, self.weights.path_station)

    def _price(self, index: int) -> float:
        weights, route, hand = self.weights, self.position.track.routes[index], self.position.hand
        held = max(hand[:WILD]) if route.color == "grey" else hand[KIND[route.color]]
        price = (
            route.length
            + weights.path_hop
            + weights.path_missing_card * max(0, route.length - held)
            + weights.path_tunnel * route.tunnel
            + FERRY_PRICE * route.ferry
            + weights.path_threat * self.outlook.threat[self.outlook.links.of_route[index]]
            - weights.path_points * ROUTE_POINTS[route.length]
        )
        return max(CHEAPEST_ROUTE, price)

    def best_plan(self, tickets: Sequence[int], wait: int = 0) -> tuple[float, Plan]:
        """For work that starts in `wait` turns. Tickets that are not worth the effort are left
        out, and count against its worth."""
        first = self.planner.plan(tickets, ORDERS_TRIED)
        plans = [first]
        if len(first.paths) < len(tickets) or self._is_at_risk(first, wait):
            plans += [planner.plan(tickets, ORDERS_TRIED) for planner in self._rescuers()]
        worth, plan = max((self._pruned(plan, wait) for plan in plans), key=lambda pair: pair[0])
        return worth - sum(map(self.position.points, tickets)), plan

    def _is_at_risk(self, plan: Plan, wait: int) -> bool:
        odds = self.odds(self.turns(plan) + wait, plan.trains, len(plan.routes))
        return bool(plan.stations) or (bool(plan.links) and odds < SAFE_ODDS)

    def _rescuers(self) -> list[Planner]:
        """One that saves trains, and one that saves turns."""
        routes, hand = self.position.track.routes, self.position.hand
        budget = Budget(self.position.track, hand)

        def turns(route: int) -> float:
            missing = routes[route].length - hand[budget.best_kind(route)] - hand[WILD] / 2
            missing = max(missing, routes[route].ferry - hand[WILD] / 2)
            return 1 + max(0, missing) + routes[route].tunnel + routes[route].length / 10

        return [
            Planner(self.position, lambda route: routes[route].length + 0.2, station=3.0),
            Planner(self.position, turns, station=2.0),
        ]

    def _pruned(self, plan: Plan, wait: int) -> tuple[float, Plan]:
        """Takes the tickets from the best bargain to the worst, each only if it pays."""
        position, costs = self.position, plan.planner.costs
        order = sorted(
            plan.paths,
            key=lambda t: sum([costs[link] for link in plan.paths[t]]) / position.points(t),
        )
        kept, worth, outlay = plan.only(()), 0.0, 0.0
        for ticket in order:
            wider = plan.only([*kept.paths, ticket])
            turns = self.turns(wider)
            odds = self.odds(turns + wait, wider.trains, len(wider.routes)) if turns else 1.0
            wider_outlay = self.outlay(wider.routes, len(wider.stations), turns)
            gain = odds * (2 * position.points(ticket) - wider_outlay + outlay)
            if gain > 1 and wider.stranded is None:
                kept, worth, outlay = wider, worth + gain, wider_outlay
        return worth, kept

    def turns(self, plan: Plan) -> float:
        """To finish it."""
        track = self.position.track
        budget = Budget(track, self.position.hand, plan.routes)
        tunnels = sum([track.routes[route].tunnel for route in plan.routes])
        draws = self.turns_to_draw(budget)
        return len(plan.routes) + len(plan.stations) + TUNNEL_TURNS * tunnels + draws

    def turns_to_draw(self, budget: Budget) -> float:
        if budget.missing <= 0:
            return 0.0
        # The fewer the colours that will do, the longer each card takes to come.
        weights, colored = self.weights, budget.missing - budget.wilds_short
        scarcest = max(budget.short) * colored / sum(budget.short) if colored else 0.0
        turns = weights.turns_per_card * budget.missing + FERRY_TURNS * budget.wilds_short
        return turns + weights.turns_per_scarce_card * scarcest

    def odds(self, turns: float, trains: int, hops: int) -> float:
        """Of finishing in time, and not being cut off with too few trains to go round."""
        spare, weights = self.position.trains - trains, self.weights
        if spare < 0:
            return 0.0
        risk = weights.hop_risk * hops * (1 + weights.tight_trains / (1 + spare / 2))
        return self.outlook.in_time(turns) * math.exp(-risk)

    def outlay(self, routes: Sequence[int], stations: int, turns: float) -> float:
        """What the turns, trains and stations would earn elsewhere, less the routes' points."""
        weights, printed = self.weights, self.position.track.routes
        lengths = [printed[route].length for route in routes]
        if self.position.view.mode == "race":
            spent = weights.race_turn * turns + weights.race_train * sum(lengths)
        else:
            spent = weights.classic_turn * turns + weights.classic_train * sum(lengths)
        spent += weights.station * stations
        return spent - sum([ROUTE_POINTS[length] for length in lengths])
