"""Routes wanted for their own sake: for their points, the longest route, or a rival's loss."""

import math
from functools import lru_cache

from bots.railway.budget import Budget
from bots.railway.master.appraisal import TUNNEL_TURNS, Appraiser
from bots.railway.master.outlook import Outlook
from bots.railway.plan import Plan
from games.engines.railway.longest import longest_trail
from games.engines.railway.track import ROUTE_POINTS, RouteSet, Track, members

MOST_EXTRAS = 3


def choose_extras(appraiser: Appraiser, plan: Plan, budget: Budget) -> dict[int, float]:
    """As many as there are trains and time for, with what each is worth. Reserves their cards."""
    position, outlook, weights = appraiser.position, appraiser.outlook, appraiser.weights
    track = position.track
    network = position.mine | sum(1 << route for route in plan.routes)
    trains, busy = position.trains - plan.trains, appraiser.turns(plan)
    wilds = max(0, -budget.missing)
    extras: dict[int, float] = {}

    while len(extras) < MOST_EXTRAS:
        best, most = None, 0.0
        for route, worth in _candidates(outlook, network, trains).items():
            printed = track.routes[route]
            lacking = max(0, printed.length - budget.spare[budget.best_kind(route)])
            draws = weights.turns_per_extra_card * max(0, lacking - wilds)
            turns = 1 + TUNNEL_TURNS * printed.tunnel + draws
            pace = worth / (turns + weights.turns_per_extra_wild * min(lacking, wilds))
            if pace > most and (pace := pace * outlook.in_time(busy + turns)) > most:
                best, most = (route, worth, turns, lacking), pace
        if best is None:
            break
        route, extras[best[0]], turns, lacking = best
        budget.reserve(route)
        network |= 1 << route
        trains, busy = trains - track.routes[route].length, busy + turns
        wilds = max(0, wilds - lacking)
    return extras


def _candidates(outlook: Outlook, network: RouteSet, trains: int) -> dict[int, float]:
    position, weights = outlook.position, outlook.weights
    track = position.track
    length, at_the_ends, adjoining, twins = _shape(track, network)
    per_train = weights.extension * _contest(outlook, length)

    worths = {}
    fitting = track.fitting[max(0, min(trains, len(track.fitting) - 1))]
    for route in members(position.open & fitting & ~network & ~twins):
        cars = track.routes[route].length
        worth = ROUTE_POINTS[cars] + weights.adjoining * (adjoining >> route & 1)
        if at_the_ends >> route & 1:
            worth += per_train * cars
        if not track.twin[route] & position.open or len(position.rivals) < 3:
            worth += weights.blocking * outlook.damage[outlook.links.of_route[route]]
        worths[route] = worth
    return worths


def _contest(outlook: Outlook, length: int) -> float:
    """From 0 to 1, how close the race for the longest route is."""
    position = outlook.position
    players = position.view.players
    rival = max(players[seat].longest + players[seat].trains / 2 for seat in position.rivals)
    own = max(length, players[position.seat].longest + position.trains / 2)
    return math.exp(-(((own - rival) / (6 + position.trains / 3)) ** 2))


@lru_cache(maxsize=256)
def _shape(track: Track, network: RouteSet) -> tuple[int, RouteSet, RouteSet, RouteSet]:
    """A network's longest route, and the routes at its ends, beside the network and twinned."""
    trail = sum(1 << route for route in longest_trail(track, network))
    at_the_ends = adjoining = twins = 0
    for touching in track.touching:
        if (touching & trail).bit_count() % 2:
            at_the_ends |= touching
        if touching & network:
            adjoining |= touching
    for route in members(network):
        twins |= track.twin[route]
    return track.length_of(trail), at_the_ends, adjoining, twins
