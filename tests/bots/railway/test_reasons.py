"""A hint names a ticket only if the route is on that ticket's own way."""

import math
import random
import re

import pytest

from bots import catalog
from bots.arena.table import Table
from bots.railway.expert import STATION_COST
from bots.railway.position import Position
from games.engines.chance import RandomChance
from games.engines.railway.actions import ClaimRoute
from games.engines.railway.engine import ENGINE
from games.engines.railway.options import RailwayOptions
from tests.bots.railway.choices import decision
from tests.games.engines.railway.small_game import SmallGame

SLACK_TRAINS = 2
"""The expert goes a little further to save a turn or avoid a tunnel."""


def test_it_names_the_ticket_that_a_route_is_for_and_not_one_that_only_shares_it():
    game = SmallGame("AB 2 red, BC 3 black, AC 3 blue", "AB 4, BC 5, AC 9").give_tickets(0, 1, 2)
    decided = decision("expert", game.give("red*2 black blue"))
    assert decided.reason == "Claim A–B: it completes your A–B ticket."


def trains_from(position, city):
    """To each city, for a player who has placed no station."""
    trains, changed = {city: 0}, True
    while changed:
        changed = False
        for index, route in enumerate(position.track.routes):
            cost = STATION_COST if position.claimed >> index & 1 else math.inf
            if (position.open | position.mine) >> index & 1:
                cost = route.length * (position.open >> index & 1)
            for here, there in ((route.a, route.b), (route.b, route.a)):
                if trains.get(here, math.inf) + cost < trains.get(there, math.inf):
                    trains[there], changed = trains[here] + cost, True
    return trains


def detour(position, ticket, route):
    ends, route = position.board.tickets[ticket], position.track.routes[route]
    out, back = trains_from(position, ends.a), trains_from(position, ends.b)
    via = route.length + min(out[route.a] + back[route.b], out[route.b] + back[route.a])
    return via - out[ends.b]


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_in_whole_games_each_ticket_named_is_served_by_the_route(seats):
    named = 0
    for seed in range(4):
        table = Table(
            ENGINE, RailwayOptions(), [catalog.strategy("railway", "expert")] * seats, seed
        )
        while awaited := table.awaited():
            seat = awaited[0]
            position = Position(table.sight(seat))
            hint = catalog.decide("expert", position.sight, random.Random(table.moves))
            route = hint.action.route if isinstance(hint.action, ClaimRoute) else None
            route = (hint.place or {"route": route})["route"]
            found = re.search(r"your (.+) ticket\b", hint.reason)
            if found and route is not None and not position.me.borrowed:
                [ticket] = [t for t in position.pending if position.ticket_name(t) == found[1]]
                named += len(position.pending) > 1
                if "completes" not in hint.reason:
                    assert detour(position, ticket, route) <= SLACK_TRAINS, hint.reason
                elif not position.track.routes[route].tunnel:
                    after = ENGINE.copy(table.state)
                    ENGINE.apply(after, seat, hint.action, RandomChance(random.Random(0)))
                    assert ticket in after.players[seat].complete, hint.reason
            table.move(seat, hint.action)
    assert named > 50
