"""The facts that speak against a move in Railway Rivals."""

import random

from accounts.words import Message, say, say_count
from bots.coach.subject import CERTAIN, Doubt
from bots.railway.coach import keeping
from bots.railway.coach.imagining import imagine
from bots.railway.coach.lines import advice
from bots.railway.coach.ways import (
    Ground,
    Way,
    fewest_trains,
    pending,
    ticket_name,
    trains_for,
    ways,
)
from games.engines.chance import RandomChance
from games.engines.railway import actions, rulebook, standings
from games.engines.railway.actions import ClaimRoute, PlaceStation, RailwayAction
from games.engines.railway.rules import claiming, stations
from games.engines.railway.state import State
from games.engines.sight import Sight

JUDGED = (
    actions.KeepTickets, actions.DrawTickets, ClaimRoute, PlaceStation, actions.Pass,
    actions.ForfeitTunnel,
)  # fmt: skip
MANY_POINTS, SLIGHT = 7, 0.02
"""Fewer points than these, left behind in a last turn, must have cost that much win chance."""
FEW_TRAINS = 12


def judges(state: State, action: RailwayAction) -> bool:
    last_turn = state.final_round is not None and state.phase == "turn"
    return last_turn or isinstance(action, JUDGED)


def doubt(sight: Sight, action: RailwayAction, rng: random.Random) -> Doubt | None:
    if isinstance(action, actions.KeepTickets):
        return keeping.doubt(sight, imagine(sight, rng), action, rng)
    state = imagine(sight, rng)
    if isinstance(action, actions.ForfeitTunnel):
        gave_up = say("coach.railway.forfeited", "You gave up a tunnel that you could pay for.")
        return Doubt(sight.legal[0], gave_up) if len(sight.legal) > 1 else None
    if state.final_round:
        return _last_turn(sight, state, action, rng)
    if (reason := _against(state, action, rng)) is None:
        return None
    better = advice(sight, rng)
    same_route = isinstance(better, ClaimRoute) and better.route == getattr(action, "route", None)
    return None if better == action or same_route else Doubt(better, reason)


def _after(state: State, action: RailwayAction, rng: random.Random) -> State:
    """A tunnel is taken to cost nothing extra."""
    after = state.copy()
    if isinstance(action, ClaimRoute):
        paid = claiming.take_payment(after, action)
        claiming.build(after, action.route, paid, RandomChance(rng), [])
    else:
        rulebook.apply(after, state.turn, action, RandomChance(rng))
    return after


def _last_turn(
    sight: Sight, state: State, action: RailwayAction, rng: random.Random
) -> Doubt | None:
    def score(move: RailwayAction) -> int:
        after = _after(state, move, rng)
        return standings.final_score(after, after.players[sight.seat])

    routes = state.track.routes
    sure = [
        move
        for move in sight.legal
        if isinstance(move, PlaceStation | actions.Pass)
        or (isinstance(move, ClaimRoute) and not routes[move.route].tunnel)
    ]
    if isinstance(action, actions.DrawTickets):  # A gamble, which a player who is behind may need.
        return None
    better = max(sure, key=score)
    if (more := score(better) - score(action)) <= 0:
        return None
    reason = say_count(
        "coach.railway.last_turn",
        "It was your last turn, and you could have scored {count} point more.",
        "It was your last turn, and you could have scored {count} points more.",
        more,
    )
    return Doubt(better, reason, CERTAIN if more >= MANY_POINTS else SLIGHT)


def _plan(state: State, seat: int) -> tuple[Way, ...]:
    return ways(Ground.of(state, state.players[seat]), pending(state.players[seat]))


def _against(state: State, action: RailwayAction, rng: random.Random) -> Message | None:
    seat = state.turn
    to_lay = trains_for(_plan(state, seat))
    if isinstance(action, actions.Pass):
        return say("coach.railway.passed", "You passed, which gave your rivals a turn for nothing.")
    if isinstance(action, actions.DrawTickets):
        return _against_more_tickets(state, to_lay)
    after = _after(state, action, rng)
    player, later = state.players[seat], after.players[seat]
    for way in _plan(state, seat):
        fewest = fewest_trains(after, later, way.ticket, stations.left(after, later))
        if fewest is None or fewest > later.trains:
            name = ticket_name(state, way.ticket)
            return say("coach.railway.stranded", "That put {ticket} out of reach.", ticket=name)
    if (
        any(
            fewest_trains(after, later, ticket, 0) != fewest_trains(state, player, ticket, 0)
            for ticket in pending(player)
        )
        or trains_for(_plan(after, seat)) < to_lay
    ):
        return None
    if isinstance(action, PlaceStation):
        return say(
            "coach.railway.idle_station",
            "That station brought no ticket nearer, and was worth points unused.",
        )
    reason = say_count(
        "coach.railway.off_course",
        "That route brought no ticket nearer, and yours still needed about {count} train.",
        "That route brought no ticket nearer, and yours still needed about {count} trains.",
        to_lay,
    )
    return reason if to_lay else None


def _against_more_tickets(state: State, to_lay: int) -> Message | None:
    if (fewest := min(player.trains for player in state.players)) <= FEW_TRAINS:
        return say_count(
            "coach.railway.late_tickets",
            "It was late for new tickets: a player was down to {count} train.",
            "It was late for new tickets: a player was down to {count} trains.",
            fewest,
        )
    reason = say_count(
        "coach.railway.early_tickets",
        "The tickets that you held still needed about {count} train.",
        "The tickets that you held still needed about {count} trains.",
        to_lay,
    )
    return reason if to_lay >= FEW_TRAINS else None
