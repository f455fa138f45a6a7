"""The facts that speak against a choice of tickets."""

import random

from accounts.words import Message, say, say_count
from bots.coach.subject import CERTAIN, Doubt
from bots.railway.coach.lines import advice
from bots.railway.coach.ways import Ground, fewest_trains, pending, ticket_name, trains_for, ways
from games.engines.railway.actions import KeepTickets
from games.engines.railway.rules import scoring, stations
from games.engines.railway.state import Player, State
from games.engines.sight import Sight

WORTH_OF_A_TRAIN = 0.6
"""In a ticket's points. Track scores by itself, so a ticket need not pay for all of it."""


def doubt(sight: Sight, state: State, action: KeepTickets, rng: random.Random) -> Doubt | None:
    player, advised = state.players[sight.seat], advice(sight, rng)
    assert isinstance(advised, KeepTickets)
    hopeless = {t: why for t in player.offered if (why := _why_hopeless(state, player, t))}

    def penalty(keep: KeepTickets) -> int:
        return scoring.ticket_points(state, (t for t in keep.tickets if t in hopeless))

    fewer = [keep for keep in reversed(sight.legal) if set(keep.tickets) < set(action.tickets)]
    safest = min([*fewer, advised, *sight.legal], key=penalty)
    if penalty(safest) < penalty(action):
        needless = [t for t in action.tickets if t in hopeless and t not in safest.tickets]
        worst = max(needless, key=lambda ticket: sight.board.tickets[ticket].points)
        return Doubt(safest, hopeless[worst], CERTAIN)
    reason = _why_advised(state, player, action.tickets, advised.tickets)
    return Doubt(advised, reason) if reason else None


def _why_hopeless(state: State, player: Player, ticket: int) -> Message | None:
    name = ticket_name(state, ticket)
    if state.final_round:
        if fewest_trains(state, player, ticket, 0) == 0:
            return None
        return say("coach.railway.no_turn", "You had no turn left to join {ticket}.", ticket=name)
    fewest = fewest_trains(state, player, ticket, stations.left(state, player))
    if fewest is None:
        return say("coach.railway.cut_off", "No way was left to join {ticket}.", ticket=name)
    if fewest <= player.trains:
        return None
    return say_count(
        "coach.railway.too_far",
        "{ticket} needed at least {count} more train, and you had {left}.",
        "{ticket} needed at least {count} more trains, and you had {left}.",
        fewest,
        ticket=name,
        left=player.trains,
    )


def _why_advised(
    state: State, player: Player, kept: tuple[int, ...], advised: tuple[int, ...]
) -> Message | None:
    ground, held = Ground.of(state, player), pending(player)
    before, yours, theirs = (ways(ground, held + keep) for keep in ((), kept, advised))
    if len(held + kept) - len(yours) > len(held + advised) - len(theirs):
        return say(
            "coach.railway.too_many",
            "Joining all of those tickets would have taken more trains or stations than you had.",
        )
    trains, other_trains = (
        max(0, trains_for(plan) - trains_for(before)) for plan in (yours, theirs)
    )
    points, other_points = (scoring.ticket_points(state, keep) for keep in (kept, advised))
    reason = say(
        "coach.railway.poorer_tickets",
        "Your choice was worth {yours}. The better one was worth {other}.",
        yours=_bargain(points, trains),
        other=_bargain(other_points, other_trains),
    )
    richer = other_points - points > max(0, WORTH_OF_A_TRAIN * (other_trains - trains))
    cheaper = other_points * trains > points * other_trains
    return reason if richer or cheaper else None


def _bargain(points: int, trains: int) -> Message:
    worth = say_count("coach.railway.points", "{count} point", "{count} points", points)
    return say_count(
        "coach.railway.bargain",
        "{points} for about {count} train of new track",
        "{points} for about {count} trains of new track",
        trains,
        points=worth,
    )
