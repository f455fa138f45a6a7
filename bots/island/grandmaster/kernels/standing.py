"""What the network is told of a seat's pieces, awards and development cards.

It is the same on every island. Of rivals it holds only what the whole table can see.
"""

from typing import Annotated, Any

import numba
import numpy as np

from bots.island.grandmaster.kernels.compiling import floats, kernel
from bots.island.grandmaster.kernels.pieces import points_shown, points_to_go
from bots.island.grandmaster.kernels.records import FAR, NOBODY, Game, Island, record
from bots.island.grandmaster.kernels.rules import total
from games.engines.island.components.board import BANK_RATE, CITIES, HAND_LIMIT, ROADS, SETTLEMENTS
from games.engines.island.components.dev_cards import KNIGHT
from games.engines.island.components.resources import BRICK, GRAIN, ORE, WOOD, WOOL
from games.engines.island.rules.awards import SHORTEST_LONGEST_ROAD, SMALLEST_LARGEST_ARMY

# A field with a length is by resource or by distance, or else counts in steps: at least 1, 2...
STANDING = record(
    to_go="f4", close=("f4", 7), rival_to_go="f4", rival_close=("f4", 3), behind="f4",
    pips=("f4", 5), some=("f4", 5), blocked=("f4", 5), port=("f4", 5), exports="f4", rare="f4",
    for_roads="f4", for_settlements="f4", for_cities="f4", for_cards="f4",
    numbers="f4", best_hex="f4", alone="f4",
    settlements="f4", no_settlement="f4", all_settlements="f4", all_cities="f4", upgrade="f4",
    roads="f4", few_roads="f4",
    best_site=("f4", FAR), sites=("f4", FAR), promise=("f4", 3), contested=("f4", 2),
    next_yield=("f4", 5),
    trail="f4", longest_road="f4", trail_lead=("f4", 6), can_stretch="f4", can_take_road="f4",
    can_lose_road="f4",
    knights="f4", largest_army="f4", army_lead=("f4", 5), army_threat="f4", can_take_army="f4",
    cards=("f4", 5), second_knight="f4", deck="f4", no_deck="f4",
    few_seats=("f4", 2), short_turns="f4", hand_limit="f4",
)  # fmt: skip
Standing = Annotated[Any, numba.from_dtype(STANDING)]
STANDING_SIZE = STANDING.itemsize // 4

_USE = np.array([0.8, 0.85, 0.75, 1.0, 1.0])
_PER_ROAD = np.array([1.0, 0.65, 0.4, 0.22])


@kernel
def corner_gain(island: Island, game: Game, seat: int, corner: int) -> float:
    """A rough guess in pips, which favours new resources and useful ports. It only ranks."""
    gain = 0.0
    for kind in range(5):
        more, rate = island.yields[corner, kind], game.rates[seat, kind]
        pips = game.pips[seat, kind] + more
        if more:
            gain += more * (_USE[kind] + 3 / (2 + pips))
        if island.rates[corner, kind] < rate:
            gain += 2.0 * pips * (1 / island.rates[corner, kind] - 1 / rate)
    return gain


@kernel
def _production(island: Island, game: Game, seat: int, told: Standing) -> None:
    pips = game.pips[seat]
    for kind in range(5):
        told.pips[kind] = pips[kind] / 8
        told.some[kind] = min(pips[kind], 3) / 3
        told.port[kind] = (BANK_RATE - game.rates[seat, kind]) / 2
        told.exports += pips[kind] * (1 / game.rates[seat, kind] - 1 / BANK_RATE) / 3
        told.rare += pips[kind] * (island.rarity[kind] - 1) / 4
    told.for_roads = min(pips[WOOD], pips[BRICK]) / 5
    told.for_settlements = min(pips[WOOD], pips[BRICK], pips[WOOL], pips[GRAIN]) / 4
    told.for_cities = min(pips[GRAIN] / 2, pips[ORE] / 3) / 3
    told.for_cards = min(pips[WOOL], pips[GRAIN], pips[ORE]) / 5
    numbers = 0
    for place in range(island.hexes):
        paid = game.share[seat, place] * island.pips[place]
        if paid:
            told.best_hex = max(told.best_hex, paid / 10)
            if not numbers >> island.number[place] & 1:
                told.numbers += island.pips[place] / 20
            numbers |= 1 << island.number[place]
    paid = game.share[seat, game.robber] * island.pips[game.robber]
    told.blocked[island.resource[game.robber]] = paid / 6
    told.alone = paid > 0
    for other in range(island.seats):
        # A robber that blocks others too is likelier to be moved for this seat.
        if other != seat and game.share[other, game.robber]:
            told.alone = 0


@kernel
def _best_apart(island: Island, found: int, told: Standing) -> None:
    """Of the sites that were found, the three most promising that leave room for each other."""
    for rank in range(3):
        best = NOBODY
        for site in range(found):
            if island.promise[site] > told.promise[rank]:
                best, told.promise[rank] = island.path[site], island.promise[site]
        if best == NOBODY:
            break
        beside = island.neighbours[best]
        for site in range(found):
            corner = island.path[site]
            if corner == best or corner == beside[0] or corner == beside[1] or corner == beside[2]:
                island.promise[site] = 0
        for kind in range(5 if rank == 0 else 0):
            told.next_yield[kind] = island.yields[best, kind] * told.promise[0] / 4


@kernel
def _room_to_grow(island: Island, game: Game, seat: int, told: Standing) -> int:
    nearest, found = FAR, 0
    for corner in range(island.corners):
        roads = game.reach[seat, corner]
        if roads == 0 and game.owner[corner] == seat and not game.city[corner]:
            told.upgrade = max(told.upgrade, total(island.yields[corner]) / 10)
        if roads == FAR or game.crowded[corner]:
            continue
        rival = FAR
        for other in range(island.seats):
            rival = rival if other == seat else min(rival, game.reach[other, corner])
        gain = (4 + corner_gain(island, game, seat, corner)) / 14
        safety = 0.45 if rival < roads else 0.7 if rival == roads else 0.9 if rival < 3 else 1.0
        nearest = min(nearest, roads)
        told.sites[roads] += safety / 3
        if gain > told.best_site[roads]:
            told.best_site[roads] = gain
            if roads < 2:
                told.contested[roads] = 1 - safety
        island.path[found], island.promise[found] = corner, gain * safety * _PER_ROAD[roads]
        found += 1
    _best_apart(island, found, told)
    return nearest


@kernel
def _races(island: Island, game: Game, seat: int, told: Standing) -> None:
    lead = stretch = 0
    trail, knights, threat = SHORTEST_LONGEST_ROAD - 1, SMALLEST_LARGEST_ARMY - 1, 0.0
    for other in range(island.seats):
        if other != seat:
            lead, trail = max(lead, points_shown(game, other)), max(trail, game.trail[other])
            stretch, knights = max(stretch, game.stretch[other]), max(knights, game.knights[other])
            threat = max(threat, game.knights[other] + total(game.cards[other]) / 2)
    to_go, rival_to_go = points_to_go(island, game, seat), island.target - lead
    told.to_go, told.rival_to_go = to_go / 4, rival_to_go / 6
    told.behind = max(0, to_go - rival_to_go) / 3
    army = game.knights[seat] + game.cards[seat, KNIGHT]
    for step in range(7):
        told.close[step] = to_go <= step
        if step < 3:
            told.rival_close[step] = rival_to_go <= step + 1
        if step < 6:
            told.trail_lead[step] = game.trail[seat] - trail >= step - 2
        if step < 5:
            told.army_lead[step] = army - knights >= step - 1
            told.cards[step] = game.cards[seat, step]
    told.trail, told.longest_road = game.trail[seat] / 6, game.longest_road == seat
    told.can_stretch = min(3, game.stretch[seat] - game.trail[seat]) / 2
    told.can_take_road = game.longest_road != seat and game.stretch[seat] > trail
    told.can_lose_road = game.longest_road == seat and stretch > game.trail[seat]
    told.knights, told.largest_army = game.knights[seat] / 3, game.largest_army == seat
    told.army_threat = max(-2.0, min(2.0, threat - army)) / 2
    next_wins = game.largest_army != seat and game.knights[seat] == knights
    told.can_take_army = next_wins and game.cards[seat, KNIGHT] > 0
    told.second_knight = max(0, game.cards[seat, KNIGHT] - 1)


@kernel
def read_standing(island: Island, game: Game, seat: int, told: Standing) -> int:
    """Fills in `told`, and gives the fewest roads that the seat needs before it can settle."""
    row = floats(told)
    for feature in range(STANDING_SIZE):
        row[feature] = 0
    _production(island, game, seat, told)
    _races(island, game, seat, told)
    settlements = game.settlements[seat]
    told.settlements, told.no_settlement = settlements / 3, settlements == 0
    told.all_settlements, told.all_cities = settlements == SETTLEMENTS, game.cities[seat] == CITIES
    told.roads, told.few_roads = game.roads[seat] / 8, max(0, game.roads[seat] + 3 - ROADS) / 3
    told.deck, told.no_deck = min(total(game.deck), 12) / 12, total(game.deck) == 0
    told.few_seats[0], told.few_seats[1] = island.seats <= 2, island.seats <= 3
    told.short_turns = island.short_turn > 0
    told.hand_limit = (island.hand_limit - HAND_LIMIT) / 4
    return _room_to_grow(island, game, seat, told)
