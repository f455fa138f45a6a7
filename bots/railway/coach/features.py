"""What bears on a seat's chance of winning Railway Rivals."""

import math
import random

from bots.railway.coach.prospects import best_keep, prospect, turns_left
from bots.railway.coach.ways import pending
from bots.railway.master.outlook import likelihood
from games.engines.chance import RandomChance
from games.engines.railway.components.cards import WILD
from games.engines.railway.map import LONGEST_ROUTE, ROUTE_POINTS
from games.engines.railway.rules import scoring, stations, tunnels
from games.engines.railway.rules.longest import longest_length
from games.engines.railway.standings import LONGEST_BONUS, UNUSED_STATION_POINTS
from games.engines.railway.state import Player, State


def features(state: State) -> list[dict[str, float]]:
    left = turns_left(state)
    rows = [_seat(state, seat, turns) for seat, turns in enumerate(left)]
    urgency = 1 / math.sqrt(sum(left) / len(left) + 0.3)
    for row in rows:
        lead = row["longest"] - max(other["longest"] for other in rows if other is not row)
        row["bonus"] = likelihood((lead + 0.5) * urgency / 1.2)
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
