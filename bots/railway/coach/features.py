"""What bears on a seat's chance of winning Railway Rivals."""

import math
import random
from typing import NamedTuple

from bots.railway.budget import Budget
from bots.railway.coach.ways import Ground, pending, ways
from games.engines.chance import RandomChance
from games.engines.railway import scoring, stations, tickets, tunnels
from games.engines.railway.cards import WILD
from games.engines.railway.longest import longest_length
from games.engines.railway.map import LONGEST_ROUTE, ROUTE_POINTS
from games.engines.railway.standings import LONGEST_BONUS, UNUSED_STATION_POINTS
from games.engines.railway.state import Player, State

TRAINS_A_CLAIM, POINTS_A_TRAIN, POINTS_A_TURN = 3.3, 2.0, 2.4
MOST_TURNS = 45.0


def _likelihood(margin: float) -> float:
    return (1 + math.tanh(margin / 2)) / 2


class Prospect(NamedTuple):
    """What finishing some tickets would take, and bring within a number of turns."""

    turns: float
    trains: int
    hops: int
    missing: int
    joinable: int
    """The points of the tickets that there are trains for."""
    likely: float
    """Those points, each by the chance that there is time."""
    track_points: float
    spare_points: float
    """From the turns, trains and cards that the tickets leave."""

    @property
    def points(self) -> float:
        return 2 * self.likely + self.track_points + self.spare_points


def prospect(state: State, player: Player, held: tuple[int, ...], turns_left: float) -> Prospect:
    track, budget = state.track, Budget(state.track, player.hand)
    turns = likely = track_points = 0.0
    trains = hops = joinable = 0
    for way in ways(Ground.of(state, player), held):
        for route in way.routes:
            budget.reserve(route)
        hops, trains = hops + len(way.routes) + way.stations, trains + way.trains
        turns = hops + (0.5 + 0.6 * budget.missing if budget.missing > 0 else 0)
        odds = _likelihood((turns_left - turns + 0.4) / (0.13 * turns_left + 0.05))
        points = track.board.tickets[way.ticket].points
        joinable, likely = joinable + points, likely + odds * points
        laid = sum(ROUTE_POINTS[track.routes[route].length] for route in way.routes)
        track_points += odds * (laid - UNUSED_STATION_POINTS * way.stations)
    spare_turns, spare_cards = max(0, turns_left - turns), max(0, sum(player.hand) - trains)
    laid_besides = min(
        player.trains - trains,
        spare_turns * 4,
        (2 * spare_turns + 0.7 * spare_cards) / (1 + 2 / TRAINS_A_CLAIM),
    )
    spare = POINTS_A_TRAIN * laid_besides
    return Prospect(turns, trains, hops, budget.missing, joinable, likely, track_points, spare)


def best_keep(state: State, player: Player, turns_left: float) -> tuple[float, tuple[int, ...]]:
    """Of the tickets on offer, those that promise the most, after the points that they add."""
    held = pending(player)
    before = prospect(state, player, held, turns_left).points
    return max(
        (
            prospect(state, player, held + keep.tickets, turns_left).points
            - scoring.ticket_points(state, keep.tickets)
            - before,
            keep.tickets,
        )
        for keep in tickets.choices(state, player)
    )


def turns_left(state: State) -> list[float]:
    """By seat, not counting a turn that is half over."""
    seats, begun = len(state.players), state.phase not in ("set_up", "turn")
    waits = [(seat - state.turn - begun) % seats for seat in range(seats)]
    if final := state.final_round:
        over = begun and final.seat == state.turn
        return [float(not over and wait <= waits[final.seat]) for wait in waits]
    clocks = (_clock(state, player) for player in state.players)
    last = min(clock + wait / seats for clock, wait in zip(clocks, waits, strict=True))
    return [last + 0.5 - wait / seats for wait in waits]


def _clock(state: State, player: Player) -> float:
    """The turns in which this player could bring on the final round."""
    turns = player.trains / TRAINS_A_CLAIM + max(0, player.trains + 3 - sum(player.hand)) / 2
    if state.mode == "race":
        plan = prospect(state, player, pending(player), MOST_TURNS)
        reached = scoring.net_score(state, player) + 2 * plan.joinable + plan.track_points
        short = max(0, state.track.rules.target - reached)
        turns = min(turns - 0.6, plan.turns + short / (1.4 * POINTS_A_TURN))
    return max(1.0, turns)


def features(state: State) -> list[dict[str, float]]:
    left = turns_left(state)
    rows = [_seat(state, seat, turns) for seat, turns in enumerate(left)]
    urgency = 1 / math.sqrt(sum(left) / len(left) + 0.3)
    for row in rows:
        lead = row["longest"] - max(other["longest"] for other in rows if other is not row)
        row["bonus"] = _likelihood((lead + 0.5) * urgency / 1.2)
        row["projected"] += LONGEST_BONUS * row["bonus"]
    mean = {name: sum(row[name] for row in rows) / len(rows) for name in _COMPARED}
    ranked = sorted((row["projected"] for row in rows), reverse=True)
    for row in rows:
        lead = row["projected"] - ranked[row["projected"] == ranked[0]]
        row.update({name: (row[name] - mean[name]) * urgency for name in _COMPARED})
        row.update(lead=math.asinh(lead * urgency / 4), urgency=urgency, seats=len(rows))
    return rows


_COMPARED = (
    "projected", "banked", "at_stake", "joinable", "likely", "track_points", "spare_points", "work",
    "hops", "missing", "cards", "wilds", "best_claim", "trains", "stations", "longest", "bonus",
)  # fmt: skip
"""These count against the table's mean, and for more as the end draws near."""


def _seat(state: State, seat: int, turns: float) -> dict[str, float]:
    player, active = state.players[seat], seat == state.turn
    kept = best_keep(state, player, turns)[1] if player.offered else ()
    player = _through_the_tunnel(state) if active and state.tunnel else player
    held = pending(player) + kept
    plan, at_stake = prospect(state, player, held, turns), scoring.ticket_points(state, held)
    unused = stations.left(state, player)
    banked = scoring.raw_score(state, player) + UNUSED_STATION_POINTS * unused
    largest_set = min(LONGEST_ROUTE, player.trains, max(player.hand[:WILD]) + player.hand[WILD])
    return {
        "projected": banked - at_stake + plan.points,
        "banked": banked,
        "at_stake": at_stake,
        "joinable": plan.joinable,
        "likely": plan.likely,
        "track_points": plan.track_points,
        "spare_points": plan.spare_points,
        "work": plan.turns,
        "hops": plan.hops,
        "missing": max(0, plan.missing),
        "cards": min(player.trains + 4, sum(player.hand)) if turns else 0,
        "wilds": min(6, player.hand[WILD]) if turns else 0,
        "best_claim": ROUTE_POINTS[largest_set] if turns else 0,
        "trains": player.trains,
        "stations": unused,
        "longest": longest_length(state.track, player.routes),
        "has_turn": bool(turns),
        "slack": math.tanh((turns - plan.turns) / (turns + 1)),
        "spare_trains": math.log(1 + player.trains - plan.trains),
        "done": len(player.complete),
        "points_a_train": player.route_points / (state.track.rules.trains - player.trains + 3),
        "drawing": active and state.phase == "second_draw",
        "race": state.mode == "race",
    }


def _through_the_tunnel(state: State) -> Player:
    """The player as they will be, once they have paid if they can."""
    after, tunnel = state.copy(), state.tunnel
    if payments := tunnels.payments(after):
        tunnels.pay(after, payments[0].wilds, RandomChance(random.Random(0)), [])
    elif tunnel:
        tunnel.payment.add_to(after.players[state.turn].hand)
    return after.players[state.turn]
