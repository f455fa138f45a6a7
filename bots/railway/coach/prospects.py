"""How many turns are left, and what a player's tickets can bring in that time."""

from typing import NamedTuple

from bots.railway.budget import Budget
from bots.railway.coach.ways import Ground, pending, ways
from bots.railway.master.outlook import likelihood
from games.engines.railway.map import ROUTE_POINTS
from games.engines.railway.rules import scoring, tickets
from games.engines.railway.standings import UNUSED_STATION_POINTS
from games.engines.railway.state import Player, State

TRAINS_A_CLAIM, POINTS_A_TRAIN, POINTS_A_TURN = 3.3, 2.0, 2.4
MOST_TURNS, HALF_A_TURN = 45.0, 0.5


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
        odds = likelihood((turns_left - turns + 0.4) / (0.13 * turns_left + 0.05))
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
    """By seat."""
    seats, begun = len(state.players), state.phase not in ("set_up", "turn")
    waits = [(seat - state.turn - begun) % seats for seat in range(seats)]
    if final := state.final_round:
        over = begun and final.seat == state.turn
        return [float(not over and wait <= waits[final.seat]) for wait in waits]
    delays = [wait / seats for wait in waits]
    if state.phase == "second_draw":
        delays[state.turn] -= HALF_A_TURN
    clocks = (_clock(state, player) for player in state.players)
    last = min(clock + delay for clock, delay in zip(clocks, delays, strict=True))
    return [last + HALF_A_TURN - delay for delay in delays]


def _clock(state: State, player: Player) -> float:
    """The turns in which this player could bring on the final round."""
    turns = player.trains / TRAINS_A_CLAIM + max(0, player.trains + 3 - sum(player.hand)) / 2
    if state.mode == "race":
        plan = prospect(state, player, pending(player), MOST_TURNS)
        reached = scoring.net_score(state, player) + 2 * plan.joinable + plan.track_points
        short = max(0, state.track.rules.target - reached)
        turns = min(turns - 0.6, plan.turns + short / (1.4 * POINTS_A_TURN))
    return max(1.0, turns)
