"""The facts that speak against a choice of tickets."""

import random

from accounts.words import Message, say, say_count
from bots.coach.subject import CERTAIN, Doubt
from bots.railway.coach.lines import advice
from bots.railway.coach.ways import Ground, fewest_trains, pending, ticket_name, ways
from games.engines.railway import scoring, stations
from games.engines.railway.actions import KeepTickets
from games.engines.railway.state import Player, State
from games.engines.sight import Sight


def doubt(sight: Sight, state: State, action: KeepTickets, rng: random.Random) -> Doubt | None:
    player, advised = state.players[sight.seat], advice(sight, rng)
    assert isinstance(advised, KeepTickets)
    hopeless = {t: why for t in player.offered if (why := _why_hopeless(state, player, t))}

    def penalty(keep: KeepTickets) -> int:
        return scoring.ticket_points(state, (t for t in keep.tickets if t in hopeless))

    safest = min([advised, *sight.legal], key=penalty)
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
    """The best bargain that was put back, or else the worst that was kept."""
    ground, printed = Ground.of(state, player), state.track.board.tickets

    def added(ticket: int, keep: tuple[int, ...]) -> int | None:
        """The trains that it adds to the others, or None if they can't all be joined."""
        others = pending(player) + tuple(each for each in keep if each != ticket)
        with_it, without = ways(ground, (*others, ticket)), ways(ground, others)
        if len(with_it) <= len(without):
            return None
        return max(0, sum(way.trains for way in with_it) - sum(way.trains for way in without))

    burdens = {ticket: added(ticket, kept) for ticket in kept if ticket not in advised}
    for ticket in (ticket for ticket, trains in burdens.items() if trains is None):
        return say(
            "coach.railway.too_many",
            "There was too little track or too few trains for {ticket} as well as the rest.",
            ticket=ticket_name(state, ticket),
        )
    bargains = [
        (printed[ticket].points - trains, trains, ticket)
        for ticket in advised
        if ticket not in kept and (trains := added(ticket, advised)) is not None
    ]
    if bargains and (max(bargains)[0] >= 0 or not burdens):
        _, trains, ticket = max(bargains)
        return say_count(
            "coach.railway.put_back",
            "You put back {ticket}, worth {points}, which needed about {count} more train.",
            "You put back {ticket}, worth {points}, which needed about {count} more trains.",
            trains,
            ticket=ticket_name(state, ticket),
            points=printed[ticket].points,
        )
    trains, ticket = max(((trains or 0, t) for t, trains in burdens.items()), default=(0, 0))
    if not trains:
        return None
    return say_count(
        "coach.railway.burden",
        "{ticket} was worth {points}, and needed about {count} more train of track.",
        "{ticket} was worth {points}, and needed about {count} more trains of track.",
        trains,
        ticket=ticket_name(state, ticket),
        points=printed[ticket].points,
    )
