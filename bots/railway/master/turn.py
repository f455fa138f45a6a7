"""An ordinary turn: every kind of move gets an urge, on one scale, and the strongest wins."""

import random
from collections.abc import Iterator

from bots.railway.budget import Budget
from bots.railway.draws import best_draw
from bots.railway.gains import gains
from bots.railway.master import counting, prospects
from bots.railway.master.appraisal import Appraiser
from bots.railway.master.collecting import card_worths
from bots.railway.master.ending import ending_urge, target_in_sight
from bots.railway.master.extras import Extras
from bots.railway.paths import waived
from bots.railway.position import Position
from games.engines.railway import events
from games.engines.railway.actions import ClaimRoute, DrawTickets, Pass, RailwayAction
from games.engines.railway.components.cards import KIND
from games.engines.railway.map import ROUTE_POINTS

Urge = tuple[float, RailwayAction]

WORST_REGRET = 10.0
MOST_HOPS_BEFORE_TICKETS = 6
RESTLESSNESS = 1.5
"""Enough to put a claim ahead of most draws."""


class Turn:
    def __init__(self, appraiser: Appraiser, patience: float) -> None:
        self.appraiser, self.outlook = appraiser, appraiser.outlook
        self.position = position = appraiser.position
        self.weights = appraiser.weights
        _, self.plan = appraiser.best_plan(position.pending)
        self.needs = Budget(position.track, position.hand, self.plan.routes)
        """For the tickets alone."""
        self.budget = Budget(position.track, position.hand, self.plan.routes)
        self.extras = Extras(appraiser, self.plan, self.budget).worths
        self.restless = _drawn_since_building(position) >= patience

    def best_move(self, rng: random.Random) -> RailwayAction:
        worths = card_worths(self.outlook, self.needs, self.budget)
        draw = best_draw(self.position, worths, self.outlook.odds)
        urges: list[Urge] = [draw] if draw else []
        if self.position.view.phase == "turn":
            urges += [*self._claims(), *self._stations(), *self._tickets(rng)]
        if not urges:
            urges = [(0, Pass()), *gains(self.position)]
        return max(urges, key=lambda urge: urge[0])[1]

    def _claims(self) -> Iterator[Urge]:
        for route in [*self.plan.routes, *self.extras]:
            if claim := self.budget.claim(route):
                urge = self._extra_urge(claim) if route in self.extras else self._plan_urge(route)
                urge += RESTLESSNESS * (self.restless and self._costs_nothing(claim))
                yield urge - self._waste(claim) + ending_urge(self.outlook, claim), claim

    def _costs_nothing(self, claim: ClaimRoute) -> bool:
        """A route that it means to build anyway, paid with no card that another is waiting for."""
        if claim.route in self.extras or claim.color is None:
            return False
        printed = self.position.track.routes[claim.route]
        raids = printed.color == "grey" and self.needs.short[KIND[claim.color]]
        return claim.wilds == printed.ferry and not raids

    def _plan_urge(self, route: int) -> float:
        """Bottlenecks come first: what a rival is likely to take, and would be dear to go round."""
        position, plan, weights = self.position, self.plan, self.weights
        link, costs = self.outlook.links.of_route[route], plan.planner.costs
        detour = self.outlook.links.detour(waived(costs, [plan.links]), link) - costs[link]
        regret = min(WORST_REGRET, max(0.0, detour) + 1)
        if position.track.twin[route] & position.open and len(position.rivals) >= 3:
            regret /= 3
        threat = weights.base_threat + self.outlook.threat[link]
        tickets = plan.tickets_over(link)
        points = ROUTE_POINTS[position.track.routes[route].length]
        points += 2 * sum(position.points(ticket) // len(plan.paths[ticket]) for ticket in tickets)
        return weights.claim + weights.bottleneck * threat * regret + self._deadline(points)

    def _extra_urge(self, claim: ClaimRoute) -> float:
        weights, raided = self.weights, 0
        if claim.color:
            colored = self.position.track.routes[claim.route].length - claim.wilds
            raided = max(0, colored - self.needs.spare[KIND[claim.color]])
        raided += max(0, claim.wilds - max(0, -self.needs.missing))
        urge = weights.claim_extra + self._deadline(self.extras[claim.route])
        if self.plan.links:
            urge *= self.outlook.in_time(self.appraiser.turns(self.plan) + 2) ** 2
        return urge - (weights.raided_card + self._deadline(4)) * raided

    def _deadline(self, points: float) -> float:
        """Points in hand are lost if the game ends first."""
        return self.weights.deadline * points / self.outlook.turns**2

    def _waste(self, claim: ClaimRoute) -> float:
        """A wild spent now can't stand in for a card that never comes."""
        by_choice = claim.wilds - self.position.track.routes[claim.route].ferry
        waste = self.weights.spent_wild * by_choice if self.budget.missing > 0 else 0.0
        waste *= min(1.0, self.outlook.turns / 6)
        if self.position.track.routes[claim.route].tunnel:
            kind, buffer = KIND[claim.color or "wild"], self.budget.buffer(claim)
            fails = 1 - counting.tunnel_odds(self.outlook.odds, kind, buffer)
            waste += self.weights.failed_tunnel * fails
        return waste

    def _stations(self) -> Iterator[Urge]:
        """They wait for the routes, in case a later plan can do without."""
        position, plan, weights = self.position, self.plan, self.weights
        for link, city in plan.stations.items():
            if station := self.needs.station(city, position.me.station_cost or 0):
                tickets = plan.tickets_over(link)
                points = 2 * sum(position.points(t) // len(plan.paths[t]) for t in tickets)
                urge = weights.claim_station + (0 if plan.routes else weights.claim)
                yield urge + self._deadline(points), station

    def _tickets(self, rng: random.Random) -> Iterator[Urge]:
        hops, weights = len(self.plan.links), self.weights
        if self.position.view.ticket_deck and hops <= MOST_HOPS_BEFORE_TICKETS:
            draws = prospects.sampled_gains(self.appraiser, self.plan, rng)
            busy, in_time = self.appraiser.turns(self.plan), self.outlook.in_time
            at_stake = 2 * sum(map(self.position.points, self.plan.paths))
            delay = at_stake * (in_time(busy) - in_time(busy + 1))
            gain = sum(draws) / len(draws) - weights.unfinished_hop * hops - delay
            # New tickets hold back the net score, and with it the end of a Race.
            gain -= weights.tickets_near_target * target_in_sight(self.outlook, self.plan)
            yield weights.more_tickets * gain, DrawTickets()


def _drawn_since_building(position: Position) -> int:
    drawn = 0
    for event in reversed(position.sight.events):
        if isinstance(event, events.RouteClaimed) and event.seat == position.seat:
            break
        if isinstance(event, events.DeckDrawn | events.FaceUpDrawn):
            drawn += event.seat == position.seat
    return drawn
