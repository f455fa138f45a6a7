"""What drawing more tickets might bring."""

import math
import random

from bots.railway.master.appraisal import FERRY_TURNS, Appraiser
from bots.railway.paths import Path, waived
from bots.railway.plan import Plan
from bots.railway.position import Position
from games.engines.masks import members
from games.engines.railway import events
from games.engines.railway.rules.tickets import OFFERED

SAMPLES = 100


def sampled_gains(appraiser: Appraiser, plan: Plan, rng: random.Random) -> list[float]:
    """For each of many possible draws, the points that keeping the best of it should add."""
    gains = _gains(appraiser, plan)
    offered = min(OFFERED, appraiser.position.view.ticket_deck)
    draws = zip(*(rng.choices(gains, k=SAMPLES) for _ in range(offered)), strict=True)
    return [sum([gain for gain in draw if gain > 0]) or max(draw) for draw in draws]


def _gains(appraiser: Appraiser, plan: Plan) -> list[float]:
    """For each ticket that might come, by joining both its cities to the planned network."""
    position, planner = appraiser.position, appraiser.planner
    links, costs = planner.links, waived(planner.costs, [plan.links])
    cheapest, via = links.spread(costs, (_heart(position, plan),))
    ways = [[link for link in links.back_from(c, via) if costs[link]] for c in range(len(via))]
    busy = appraiser.turns(plan) + 1

    def gain(index: int) -> float:
        ticket = position.board.tickets[index]
        if cheapest[ticket.a] + cheapest[ticket.b] == math.inf:
            return -ticket.points
        path = sorted(set(ways[ticket.a]) ^ set(ways[ticket.b]))
        return _worth(appraiser, plan, busy, path, ticket.points)

    return [gain(ticket) for ticket in _unseen(position)]


def _worth(appraiser: Appraiser, plan: Plan, busy: float, path: Path, points: int) -> float:
    if not path:
        return points * (2 * appraiser.outlook.in_time(busy) - 1) if plan.links else points
    position, to_claim = appraiser.position, appraiser.planner.to_claim
    routes = [to_claim[link] for link in path if link in to_claim]
    stations = len(path) - len(routes)
    if stations + len(plan.stations) > position.stations_left:
        return -points
    trains = sum([position.track.routes[route].length for route in routes])
    in_hand = max(0, sum(position.hand) - plan.trains) / 2
    turns = len(path) + appraiser.weights.turns_per_new_card * max(trains / 4, trains - in_hand)
    turns += FERRY_TURNS * sum([position.track.routes[route].ferry for route in routes])
    odds = appraiser.odds(busy + turns, plan.trains + trains, len(plan.routes) + len(routes))
    return max(0.0, odds * (2 * points - appraiser.outlay(routes, stations, turns))) - points


def _heart(position: Position, plan: Plan) -> int:
    """A city in the largest piece of the network, once the plan is built."""
    track, links = position.track, plan.planner.links
    built = [
        links.ends[links.of_route[route]] for route in members(position.mine | position.borrowed)
    ]
    piece = list(range(len(track.touching)))
    for a, b in built + [links.ends[link] for link in plan.links]:
        piece = [piece[a] if label == piece[b] else label for label in piece]
    return max(sorted(set(piece)), key=piece.count)


def _unseen(position: Position) -> list[int]:
    """Those that it has put back lie at the bottom, so they are the last to come again. Long
    tickets never come."""
    everything = [index for index, ticket in enumerate(position.board.tickets) if not ticket.long]
    seen = {held.ticket for held in position.me.tickets}
    returned = {
        ticket
        for event in position.sight.events
        if isinstance(event, events.TicketsDrawn)
        for ticket in event.tickets or ()
    }
    unheld = [ticket for ticket in everything if ticket not in seen]
    return [ticket for ticket in unheld if ticket not in returned] or unheld
