"""The expert plans the cheapest network for its tickets, and works toward the next hop."""

import random

from bots.railway import reasons
from bots.railway.budget import Budget, colored_cards
from bots.railway.draws import best_draw
from bots.railway.gains import gains
from bots.railway.plan import Plan, Planner
from bots.railway.position import Position
from games.engines.masks import members
from games.engines.railway.actions import ClaimRoute, DrawTickets, KeepTickets, Pass, PayTunnel
from games.engines.railway.components.cards import KIND, WILD
from games.engines.railway.map import ROUTE_POINTS
from games.engines.sight import Decision, Sight

# Costs are in trains.
TURN_COST = 0.5
TUNNEL_COST = 1.0
FERRY_COST = 1.0
"""For each wild."""
STATION_COST = 7.0
TICKET_COST_PER_TRAIN = 0.6
SAFETY_TRAINS = 5
SPARE_TRAINS_FOR_TICKETS = 2
"""Beyond what a typical ticket takes."""
TUNNEL_BUFFERS = (1, 1, 2)

# A card that the plan lacks is worth 1.
WILD_WORTH = 1.2
FERRY_WILD_WORTH = 2.2


def decide(sight: Sight, rng: random.Random) -> Decision:
    position = Position(sight)
    if position.me.offered:
        return _keep_tickets(position)
    if position.view.phase == "tunnel":
        return answer_tunnel(position)

    plan = _affordable_plan(position)
    routes = plan.routes or _scoring_routes(position)
    budget = Budget(position.track, position.hand, routes)
    if position.view.phase == "second_draw":
        return _draw(position, plan, budget) or Decision(position.legal[0])
    if position.is_last_turn:
        return _cash_in(position, reasons.last_turn)
    return (
        _claim(position, plan, budget, routes, rng)
        or _station(position, plan, budget)
        or _more_tickets(position, plan)
        or _draw(position, plan, budget)
        or _cash_in(position, reasons.no_cards_left)
    )


def answer_tunnel(position: Position) -> Decision:
    action = position.legal[0]
    return Decision.because(action, reasons.tunnel(isinstance(action, PayTunnel)))


def _planner(position: Position) -> Planner:
    def price(index: int) -> float:
        route = position.track.routes[index]
        held = 0 if route.color == "grey" else min(route.length, position.hand[KIND[route.color]])
        surcharge = TUNNEL_COST * route.tunnel + FERRY_COST * route.ferry
        # Cards in hand only settle ties, as between the halves of a double route.
        return route.length + TURN_COST + surcharge - held / 100

    return Planner(position, price, STATION_COST)


def _affordable_plan(position: Position) -> Plan:
    """Gives up tickets, the cheapest first, until there are trains for the rest."""
    planner = _planner(position)
    plan = planner.plan(position.pending)
    while plan.trains > position.trains:
        lost = min(plan.paths, key=position.points)
        plan = planner.plan([ticket for ticket in plan.paths if ticket != lost])
    return plan


def _time_left(position: Position) -> int:
    """In trains that there should be time to place."""
    if position.is_last_turn:
        return 0
    fewest = min(position.view.players[rival].trains for rival in position.rivals)
    if target := position.view.target:
        leader = max(player.score or 0 for player in position.view.players)
        fewest = min(fewest, (target - leader) // 2)
    return max(0, min(position.trains, fewest))


def _keep_tickets(position: Position) -> Decision:
    planner = _planner(position)
    room = max(0, _time_left(position) - SAFETY_TRAINS)

    def worth(keep: KeepTickets) -> float:
        plan = planner.plan(position.pending + keep.tickets)
        points = sum(position.points(t) * (1 if t in plan.paths else -1) for t in keep.tickets)
        at_risk = sum(position.points(t) for t in keep.tickets if plan.paths.get(t))
        overrun = min(1.0, max(0.0, plan.cost - room) / SAFETY_TRAINS)
        return points - TICKET_COST_PER_TRAIN * plan.cost - 2 * at_risk * overrun

    keep = max(position.legal, key=worth)
    return Decision.because(
        keep, reasons.keep(position, planner.plan(position.pending + keep.tickets), keep)
    )


def _scoring_routes(position: Position) -> list[int]:
    """With no track left to lay for tickets, the route that scores the most for each turn."""
    track, hand = position.track, position.hand

    def pace(index: int) -> float:
        route = track.routes[index]
        held = max(hand[:WILD]) if route.color == "grey" else hand[KIND[route.color]]
        held = min(held, colored_cards(route) + route.tunnel)
        missing = max(0, route.length + route.tunnel - held - hand[WILD])
        missing += max(0, route.ferry - hand[WILD])  # A wild takes twice as long to draw.
        extends = bool((track.touching[route.a] | track.touching[route.b]) & position.mine)
        return (ROUTE_POINTS[route.length] + extends) / (2 + missing)

    return sorted(members(position.open), key=pace)[-1:]


def _claim(
    position: Position, plan: Plan, budget: Budget, routes: list[int], rng: random.Random
) -> Decision | None:
    buffer = rng.choice(TUNNEL_BUFFERS)
    claims = [
        claim
        for route in routes
        if (claim := budget.claim(route))
        and (not position.track.routes[route].tunnel or budget.buffer(claim) >= buffer)
    ]
    if not claims or (not plan.routes and (plan.stations or _wants_tickets(position, plan))):
        return None
    claim = min(claims, key=lambda claim: claim.wilds - position.track.routes[claim.route].ferry)
    return Decision.because(claim, reasons.claim(position, plan, claim))


def _station(position: Position, plan: Plan, budget: Budget) -> Decision | None:
    """Stations come last, in case a later plan can do without."""
    cost = position.me.station_cost
    if cost is None or (plan.routes and _time_left(position) > plan.trains):
        return None
    for link, city in plan.stations.items():
        if station := budget.station(city, cost):
            return Decision.because(station, reasons.station(position, plan, link))
    return None


def _wants_tickets(position: Position, plan: Plan) -> bool:
    in_time = _time_left(position) >= position.typical_ticket + SPARE_TRAINS_FOR_TICKETS
    return in_time and not plan.links and DrawTickets() in position.legal


def _more_tickets(position: Position, plan: Plan) -> Decision | None:
    return (
        Decision.because(DrawTickets(), reasons.MORE_TICKETS)
        if _wants_tickets(position, plan)
        else None
    )


def _draw(position: Position, plan: Plan, budget: Budget) -> Decision | None:
    worth = [1 + short / 100 if short else 0.2 for short in budget.short]
    for route, kind in budget.kind_for.items():
        if position.track.routes[route].tunnel:
            worth[kind] = max(worth[kind], 0.7)
    worth.append(FERRY_WILD_WORTH if budget.wilds_short else WILD_WORTH)
    deck = position.track.full_deck
    draw = best_draw(position, worth, [count / sum(deck) for count in deck])
    return draw and reasons.draw(position, plan, budget, draw[1])


def _cash_in(position: Position, reason: reasons.Wording) -> Decision:
    def likely(option: tuple[int, object]) -> float:
        gain, action = option
        tunnel = isinstance(action, ClaimRoute) and position.track.routes[action.route].tunnel
        return gain / 2 if tunnel else gain

    gain, action = max(gains(position), key=likely, default=(0, Pass()))
    return (
        Decision.because(action, reason(gain))
        if gain > 0
        else Decision.because(Pass(), reasons.NOTHING_TO_GAIN)
    )
