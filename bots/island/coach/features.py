"""What bears on a seat's chance of winning Island Rivals."""

import math
from functools import lru_cache
from itertools import compress
from statistics import fmean

from bots.island.coach.wins import winning_line
from bots.island.land import Land, land_of
from bots.island.master.economy import flow
from bots.island.roads import sites
from bots.island.shopping import Pile, missing, pay, with_roads
from games.engines.island.components.dev_cards import KNIGHT, ROAD_BUILDING
from games.engines.island.components.resources import (
    CITY_COST,
    DEV_CARD_COST,
    RESOURCES,
    SETTLEMENT_COST,
)
from games.engines.island.rules import building
from games.engines.island.rules.production import pay_starting_cards
from games.engines.island.rules.turns import set_up_order
from games.engines.island.state import Phase, Player, State
from games.engines.masks import Mask, members

CITY, SETTLEMENT, CARD = CITY_COST.counts, SETTLEMENT_COST.counts, DEV_CARD_COST.counts
CARDS_FOR_A_POINT = 6
FORESEEN = ("log_pips", "time", "wait")
NO_SITE = 4
"""In roads."""


def features(state: State) -> list[dict[str, float]]:
    unplaced = [max(0, 2 - player.buildings.bit_count()) for player in state.players]
    if not state.round:
        state = _after_set_up(state)
    land, seats = land_of(state.board), range(len(state.players))
    rows = [_seat(state, land, seat) for seat in seats]
    if any(unplaced):
        _blur(rows, unplaced)
    nearest = min(row["short"] for row in rows)
    urgency = 1 / math.sqrt(nearest + 0.5)
    for seat, row in enumerate(rows):
        rivals = [other for other in rows if other is not row]
        behind = row["time"] - min(other["time"] for other in rivals)
        row.update(
            unplaced=unplaced[seat],
            seats=len(rows),
            urgency=urgency,
            behind=behind,
            root_time=math.exp(row["time"] / 2),
            points_behind=(row["short"] - min(other["short"] for other in rivals)) * urgency,
            pressing_short=(row["short"] - nearest) * urgency,
            lasting_pips=(row["log_pips"] - 3) * math.sqrt(nearest),
            pressing_cards=row["cards"] * urgency,
            pressing_reach=row["reach"] * urgency,
            pressing_wait=(row["wait"] - 0.5) * urgency,
        )
    return rows


def _after_set_up(state: State) -> State:
    """As if each settlement still to come went on the most productive corner left."""
    state, corners = state.copy(), state.board.vertices
    for seat in set_up_order(len(state.players))[state.buildings.bit_count() :]:
        vertex = max(members(state.uncrowded), key=lambda each: corners[each].pips)
        building.put_settlement(state, seat, vertex)
        if state.players[seat].settlements.bit_count() == 2:
            pay_starting_cards(state, seat, vertex)
    state.phase, state.turn = Phase.ROLL, 0
    return state


def _blur(rows: list[dict[str, float]], unplaced: list[int]) -> None:
    """How much a seat will produce can be foreseen, but not what. The rest is the table's mean."""
    means = {name: fmean(row[name] for row in rows) for name in rows[0] if name not in FORESEEN}
    for row in compress(rows, unplaced):
        row.update(means)


def _seat(state: State, land: Land, seat: int) -> dict[str, float]:
    player, seats, active = state.players[seat], len(state.players), seat == state.turn
    row = {
        **_economy(land, player.settlements, player.cities, player.rates),
        **_awards(state, seat),
    }
    nearest = _add_room(row, state, player)
    _add_hand(row, state, player, nearest)
    short = max(0, state.board.target - state.points(seat))
    rolled = active and state.rolled
    ready = winning_line(state, seat) is not None
    blocked = land.share_of(player, state.robber) * state.board.hexes[state.robber].pips
    in_hand = row["cards"] + 3 * row["progress_cards"] + 2 * row["knights_held"]
    to_find = max(2.0, CARDS_FOR_A_POINT * (short + 0.5) - 0.8 * in_hand)
    row.update(
        short=short,
        log_short=math.log(short + 1),
        time=math.log(to_find) - row["log_pips"],
        blocked=blocked / math.exp(row["log_pips"]),
        wait=(seat - state.turn + state.board.short_turn * state.short_turn) % seats / seats,
        rolled=rolled,
        robbing=active and state.phase in (Phase.DISCARD, Phase.ROBBER),
        ready=ready,
        ready_now=ready and active,
        ready_and_rolled=ready and rolled,
    )
    return row


@lru_cache(maxsize=1024)
def _economy(land: Land, settlements: Mask, cities: Mask, rates: Pile) -> dict[str, float]:
    pips = land.production(settlements, cities)
    total = sum(pips) + 2
    return {
        "log_pips": math.log(total),
        **{name: math.sqrt(count / total) for name, count in zip(RESOURCES, pips, strict=True)},
        "city_flow": flow(pips, rates, CITY) / total,
        "settlement_flow": flow(pips, rates, with_roads(SETTLEMENT, 1)) / total,
        "card_flow": flow(pips, rates, CARD) / total,
        "ports": sum(count / rate for count, rate in zip(pips, rates, strict=True)) / total,
        "settlements": settlements.bit_count(),
        "cities": cities.bit_count(),
    }


def _awards(state: State, seat: int) -> dict[str, float]:
    player = state.players[seat]
    rivals = [other for other in state.players if other is not player]
    road = player.road_length - max(4, *(other.road_length for other in rivals))
    army = max(2, *(other.knights + other.dev_cards[KNIGHT] for other in rivals))
    army = player.knights + player.dev_cards[KNIGHT] - army
    has_road, has_army = state.longest_road == seat, state.largest_army == seat
    return {
        "has_road": has_road,
        "road_at_risk": has_road * 0.6**road,
        "road_in_reach": (not has_road and player.roads_left > -road) * 0.7 ** abs(road),
        "has_army": has_army,
        "army_at_risk": has_army / (1 + 2.0**army),
        "army_in_reach": (not has_army) / (1 + 2.0**-army),
        "knights_held": player.dev_cards[KNIGHT],
        "progress_cards": sum(player.dev_cards[ROAD_BUILDING:]),
    }


def _add_room(row: dict[str, float], state: State, player: Player) -> int:
    """Returns the roads to the nearest free corner."""
    corners, reached = state.board.vertices, sites(state, player, NO_SITE - 1)
    promise = sorted((corners[v].pips + 3) * 0.65 ** len(path) for v, path in reached.items())
    nearest = min(map(len, reached.values()), default=NO_SITE)
    row["best_site"], row["other_sites"] = sum(promise[-1:]), sum(promise[-4:-1])
    row["roads_to_site"], row["can_settle"] = nearest, bool(reached and player.settlements_left)
    return nearest


def _add_hand(row: dict[str, float], state: State, player: Player, roads: int) -> None:
    hand, plenty = tuple(player.hand), (state.board.bank,) * 5
    settlement = with_roads(SETTLEMENT, roads)
    can_upgrade = bool(player.settlements and player.cities_left)
    left, reach = hand, 0
    for cost in (CITY,) * 2 * can_upgrade + (settlement,) * int(row["can_settle"]):
        if paid := pay(left, cost, player.rates, plenty):
            left, reach = paid[0], reach + 1
    row.update(
        cards=min(sum(hand), 14) - 0.7 * min(player.discard, 7),
        exposed=sum(hand) > state.board.hand_limit,
        reach=reach,
        toward_city=can_upgrade * 0.6 ** sum(missing(hand, CITY)),
        toward_settlement=row["can_settle"] * 0.6 ** sum(missing(hand, settlement)),
        toward_card=any(state.deck) * 0.6 ** sum(missing(hand, CARD)),
    )
