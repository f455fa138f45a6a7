"""Games on small boards, put into any position in a line or two. Cities are single letters."""

import random
import re
import string

import pytest

from games.engines.chance import RandomChance, ScriptedChance
from games.engines.contract import IllegalAction
from games.engines.railway.actions import ClaimRoute, Pass, PlaceStation
from games.engines.railway.components.cards import FULL_DECK, KIND, empty_pile
from games.engines.railway.components.payment import Payment
from games.engines.railway.engine import ENGINE
from games.engines.railway.map import Board, City, Route, Rules, Ticket
from games.engines.railway.options import RailwayOptions
from games.engines.railway.rules import claiming, journeys, turns
from games.engines.railway.rules.set_up import new_game
from games.engines.sight import Sight

CITIES = string.ascii_uppercase
ROW = "red orange yellow green blue"
SPARE_ROUTE = "YZ 1 grey"
"""On every board, so that a Classic game doesn't end for want of a route."""


def board_of(routes, tickets="", **rules):
    """From "AB 3 red, BC 2 grey tunnel, CD 4 grey ferry 2" and "AC 5, AD 20 long"."""

    def ends(name):
        return CITIES.index(name[0]), CITIES.index(name[1])

    def route(name, length, color="grey", kind=None, wilds=0):
        return Route(*ends(name), int(length), color, kind == "tunnel", ferry=int(wilds))

    def ticket(name, points, long=None):
        return Ticket(*ends(name), int(points), bool(long))

    def entries(text):
        return [entry.split() for entry in text.split(",") if entry.strip()]

    return Board(
        cities=tuple(City(name, 0, 0) for name in CITIES),
        routes=tuple(route(*entry) for entry in entries(f"{routes}, {SPARE_ROUTE}")),
        tickets=tuple(ticket(*entry) for entry in entries(tickets)),
        rules=Rules(**rules),
    )


def kinds(cards):
    """From "red*3 wild", with "-" for a gap."""
    names = [word.partition("*") for word in cards.split()]
    return [KIND.get(name) for name, _, count in names for _ in range(int(count or 1))]


def pile(cards):
    return [kinds(cards).count(kind) for kind in range(len(FULL_DECK))]


def script(cards="", tickets=()):
    return ScriptedChance([("card", k) for k in kinds(cards)] + [("ticket", t) for t in tickets])


class SmallGame:
    """At seat 0's first turn, with empty hands, no tickets dealt and `ROW` showing."""

    def __init__(self, routes="", tickets="", seats=2, mode="race", **rules):
        board = board_of(routes, tickets, **rules)
        self.options = RailwayOptions(mode=mode)
        self.state = state = new_game(board, mode, seats, RandomChance(random.Random(0)))
        self.players = state.players
        for player in state.players:
            player.hand, player.offered = empty_pile(), ()
        state.ticket_bag = [index for index, ticket in enumerate(board.tickets) if not ticket.long]
        state.discards, self.history = empty_pile(), []
        self.lay(row=ROW)
        turns.begin_turn(state, 0)

    def lay(self, row, deck=None, discards=""):
        """The deck is all the other cards, unless it is given."""
        state = self.state
        state.row, state.discards = kinds(row), pile(discards)
        piles = [pile(row), state.discards, *(player.hand for player in state.players)]
        rest = [
            total - sum(p[kind] for p in piles) for kind, total in enumerate(state.track.full_deck)
        ]
        state.deck = rest if deck is None else pile(deck)
        return self

    def give(self, cards, seat=0):
        for kind in kinds(cards):
            self.players[seat].hand[kind] += 1
            self.state.deck[kind] = max(0, self.state.deck[kind] - 1)
        return self

    def give_tickets(self, *tickets, seat=0):
        self.state.ticket_bag = [t for t in self.state.ticket_bag if t not in tickets]
        self.players[seat].tickets += tickets
        journeys.review(self.state, seat, [])
        return self

    def own(self, *routes, seat=0):
        """Builds them for nothing and out of turn."""
        state = self.state
        clock = state.turn, state.turn_number, state.final_round
        for route in routes:
            state.turn = seat
            claiming.build(state, route, Payment(None, 0, 0), script(), [])
            state.turn, state.turn_number, state.final_round = clock
        return self

    def play(self, action, cards="", tickets=(), seat=None):
        """Makes a legal move, in which chance must give exactly these cards and tickets."""
        seat = self.state.turn if seat is None else seat
        ENGINE.check(self.state, seat, action)
        chance = script(cards, tickets)
        events = ENGINE.apply(self.state, seat, action, chance)
        assert not chance.left
        self.history += events
        return events

    def claim(self, route):
        """For whoever is to move, who is handed the cards."""
        printed = self.state.track.routes[route]
        color = "white" if printed.color == "grey" else printed.color
        self.give(f"{color}*{printed.length}", self.state.turn)
        return self.play(ClaimRoute(route, color, 0))

    def station(self, city):
        cost = self.me(self.state.turn).station_cost
        self.give(f"black*{cost}", self.state.turn)
        return self.play(PlaceStation(CITIES.index(city), "black", 0))

    def passes(self, count=1):
        return [event for _ in range(count) for event in self.play(Pass())]

    def refuses(self, action, reason, seat=None):
        seat = self.state.turn if seat is None else seat
        before = self.state.copy()
        with pytest.raises(IllegalAction, match=re.escape(reason)):
            ENGINE.check(self.state, seat, action)
        assert self.state == before
        assert action not in ENGINE.legal(self.state, seat)

    def finish(self):
        while ENGINE.awaited(self.state):
            self.passes()
        return ENGINE.result(self.state)

    @property
    def view(self):
        return ENGINE.view(self.state)

    def me(self, seat=0):
        return ENGINE.private_view(self.state, seat)

    def hand(self, seat=0):
        return {card: count for card, count in self.me(seat).hand.items() if count}

    def legal(self, kind=object):
        return [a for a in ENGINE.legal(self.state, self.state.turn) if isinstance(a, kind)]

    def sight(self):
        seat = self.state.turn
        events = ENGINE.events_for(self.history, seat)
        return Sight.of(ENGINE, self.options, self.state, seat, events)
