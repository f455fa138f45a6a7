"""What the master makes of its rivals: what they want, how they stand, and when they finish."""

import math
from functools import cached_property

from bots.railway.master import counting, goals
from bots.railway.master.weights import Weights
from bots.railway.paths import links_of
from bots.railway.position import Position
from games.engines.masks import members
from games.engines.railway import events
from games.engines.railway.map import ROUTE_POINTS
from games.engines.railway.rules.turns import RACE_LAST_TRAINS
from games.engines.railway.standings import LONGEST_BONUS, UNUSED_STATION_POINTS

# In trains for each point of a typical ticket.
TRAINS_TO_FINISH_TICKET = 0.4
TRAINS_TO_DOUBT_TICKET = 0.8
"""In Classic, a rival with this many trains left is taken to have one ticket still to join."""
LAST_TURN_POINTS = 4


def likelihood(margin: float) -> float:
    """The logistic curve."""
    return (1 + math.tanh(margin / 2)) / 2


class Outlook:
    def __init__(self, position: Position, weights: Weights) -> None:
        self.position, self.weights = position, weights
        self.links = links_of(position.track)
        self.odds = counting.deck_odds(position)

        self.threat = [0.0] * len(self.links.ends)
        """By link, how likely it is that a rival wants it."""
        self.damage = [0.0] * len(self.links.ends)
        """By link, the trains that its loss should cost a rival, on average over them all."""
        for rival in position.rivals:
            self._read(rival)

        self.turns = 1.0
        """How many more the master can expect to have, this one included."""
        if not position.is_last_turn:
            self.turns += min(map(self._turns_to_finish, position.rivals))

    def _read(self, rival: int) -> None:
        position = self.position
        track, routes = position.track, position.routes_of[rival]
        for link, interest in goals.ticket_interest(track, routes).items():
            self.threat[link] += interest
        for link, detour in goals.gaps(track, routes, position.open_to(rival)).items():
            self.threat[link] += goals.GAP_ODDS
            self.damage[link] += goals.GAP_ODDS * max(0.0, detour) / len(position.rivals)

    def _turns_to_finish(self, rival: int) -> float:
        view, weights = self.position.view, self.weights
        player = view.players[rival]
        trains = float(player.trains)
        if view.target and player.score is not None:
            at_stake = self.position.typical_ticket * self._pending_tickets[rival]
            short = view.target - player.score - at_stake
            to_target = max(
                short / weights.rival_points_per_train, TRAINS_TO_FINISH_TICKET * at_stake
            )
            trains = min(trains - RACE_LAST_TRAINS, to_target)
        turns = weights.rival_turns_per_train * trains
        return max(1.0, turns - weights.rival_turns_per_card * min(player.cards, trains))

    @cached_property
    def _pending_tickets(self) -> list[int]:
        """By seat. Only a Race tells of tickets being completed."""
        pending = [player.tickets for player in self.position.view.players]
        for event in self.position.sight.events:
            if isinstance(event, events.TicketCompleted):
                pending[event.seat] -= 1
            elif isinstance(event, events.TicketReopened):
                pending[event.seat] += 1
        return pending

    def in_time(self, turns: float) -> float:
        """The chance of having that many more turns."""
        if self.position.is_last_turn:
            return float(turns <= 1)
        spread = 0.3 + self.weights.doubt * self.turns
        return likelihood((self.turns - turns + 0.5) / spread)

    def route_points(self, seat: int) -> int:
        position = self.position
        lengths = (position.track.routes[r].length for r in members(position.routes_of[seat]))
        return sum(ROUTE_POINTS[length] for length in lengths)

    @cached_property
    def net_score(self) -> int:
        """Its own, which Classic does not show."""
        position = self.position
        tickets = (
            position.points(held.ticket) * (1 if held.complete else -1)
            for held in position.me.tickets
        )
        return self.route_points(position.seat) + sum(tickets)

    @cached_property
    def rivals_longest(self) -> int:
        return max(self.position.view.players[rival].longest for rival in self.position.rivals)

    def lead(self, longest: int) -> float:
        """Over the best rival if the final round began now, and its own longest route were this."""
        position = self.position
        record = max(longest, self.rivals_longest)
        own: int = self.net_score + UNUSED_STATION_POINTS * position.stations_left
        best = max(self._likely_score(rival, record) for rival in position.rivals)
        return own + LONGEST_BONUS * (longest == record) - best

    def _likely_score(self, rival: int, record: int) -> float:
        player, typical = self.position.view.players[rival], self.position.typical_ticket
        score: float
        if player.score is None:
            unjoined = player.trains / TRAINS_TO_DOUBT_TICKET
            score = self.route_points(rival) + typical * player.tickets - unjoined
        else:
            score = player.score - typical / 2 * self._pending_tickets[rival]
        bonus = LONGEST_BONUS * (player.longest == record)
        return score + bonus + UNUSED_STATION_POINTS * player.stations + LAST_TURN_POINTS
