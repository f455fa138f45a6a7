"""Routes wanted for their own sake: for their points, the longest route, or a rival's loss."""

import math
from functools import lru_cache

from bots.railway.budget import Budget, colored_cards
from bots.railway.master.appraisal import TUNNEL_TURNS, Appraiser
from bots.railway.master.outlook import Outlook
from bots.railway.plan import Plan
from games.engines.masks import members
from games.engines.railway.components.track import RouteSet, Track
from games.engines.railway.map import ROUTE_POINTS
from games.engines.railway.rules.longest import longest_trail

MOST_EXTRAS = 3
EXTRA_FERRY_TURNS = 2.0
"""For each wild that it lacks. It waits for these to come blind."""


class Extras:
    """As many as there are trains and time for. Their cards are reserved in the budget."""

    def __init__(self, appraiser: Appraiser, plan: Plan, budget: Budget) -> None:
        self._outlook, self._budget = appraiser.outlook, budget
        self._network = appraiser.position.mine | sum(1 << route for route in plan.routes)
        self._trains = appraiser.position.trains - plan.trains
        self._busy = appraiser.turns(plan)
        self._wilds = max(0, -budget.missing)
        self.worths: dict[int, float] = {}
        while len(self.worths) < MOST_EXTRAS and (best := self._best()):
            self._add(*best)

    def _best(self) -> tuple[int, float] | None:
        """The route that is worth the most for each turn that it takes, and its worth."""
        worths = _candidates(self._outlook, self._network, self._trains)
        best, fastest = None, 0.0
        for route in sorted(worths, key=worths.__getitem__, reverse=True):
            if worths[route] <= fastest:
                break
            turns, wilds = self._effort(route)
            pace = worths[route] / (turns + self._outlook.weights.turns_per_extra_wild * wilds)
            if (
                pace > fastest
                and (pace := pace * self._outlook.in_time(self._busy + turns)) > fastest
            ):
                best, fastest = (route, worths[route]), pace
        return best

    def _effort(self, route: int) -> tuple[float, int]:
        """In turns and wilds."""
        budget = self._budget
        printed = budget.track.routes[route]
        lacking = max(0, colored_cards(printed) - budget.spare[budget.best_kind(route)])
        lacking += printed.ferry
        wilds = min(lacking, self._wilds)
        draws = self._outlook.weights.turns_per_extra_card * (lacking - wilds)
        draws += EXTRA_FERRY_TURNS * max(0, printed.ferry - wilds)
        return 1 + TUNNEL_TURNS * printed.tunnel + draws, wilds

    def _add(self, route: int, worth: float) -> None:
        turns, wilds = self._effort(route)
        self.worths[route] = worth
        self._budget.reserve(route)
        self._network |= 1 << route
        self._trains -= self._budget.track.routes[route].length
        self._busy += turns
        self._wilds -= wilds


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
