"""Choosing corners: by production, variety and ports."""

from accounts.words import Message, say
from bots.island.expert import reasons
from bots.island.land import Land
from bots.island.position import Position
from bots.island.shopping import Pile, plus
from games.engines.island.actions import BuildRoad, BuildSettlement
from games.engines.island.components.resources import BRICK, GRAIN, KINDS, ORE, WOOD
from games.engines.masks import members
from games.engines.sight import Decision

USEFULNESS = (0.95, 0.95, 0.8, 1.15, 1.1)
"""Of a pip of each resource. Grain goes into nearly everything."""
VARIETY = 0.9
ENOUGH = 3
"""The first few pips of a resource earn the bonus for variety."""
PORTS = 0.9
PAIRS = 0.5
"""Wood is of most use beside brick, and grain beside ore."""


def spot_worth(land: Land, vertex: int, pips: Pile, rates: Pile) -> float:
    """In pips, to a player who already has this production and these bank rates."""
    gained, new_rates = land.yields[vertex], land.rates_with(rates, vertex)
    total = plus(pips, gained)
    worth = 0.0
    for kind in KINDS:
        variety = min(total[kind], ENOUGH) - min(pips[kind], ENOUGH)
        worth += USEFULNESS[kind] * (gained[kind] + VARIETY * variety)
        worth += PORTS * total[kind] * (1 / new_rates[kind] - 1 / rates[kind])
    paired = [min(p[WOOD], p[BRICK]) + min(p[GRAIN], p[ORE]) for p in (pips, total)]
    return worth + PAIRS * (paired[1] - paired[0])


def pips_at(position: Position, vertex: int) -> Message:
    return reasons.pips(position.board.vertices[vertex].pips)


def _worth_to(position: Position, vertex: int) -> float:
    player = position.player
    pips = position.land.production(player.settlements, player.cities)
    return spot_worth(position.land, vertex, pips, player.rates)


def first_settlement(position: Position) -> Decision:
    best = max(position.choices(BuildSettlement), key=lambda new: _worth_to(position, new.vertex))
    pips = pips_at(position, best.vertex)
    kinds = sum(map(bool, position.land.yields[best.vertex]))
    return Decision.because(best, reasons.best_mix(pips, kinds))


def open_road(position: Position) -> Decision:
    """A free road toward the best corner that is likely to stay free."""
    free, corners = position.state.uncrowded, position.board.vertices
    neighbours = position.geometry.neighbours
    still_to_place = 2 * len(position.view.players) - position.state.buildings.bit_count()
    for _ in range(still_to_place):
        taken = max(members(free), key=lambda vertex: corners[vertex].pips)
        free &= ~(1 << taken | neighbours[taken])

    def prospects(road: BuildRoad) -> list[float]:
        a, b = position.geometry.edge_ends[road.edge]
        near = members(free & (neighbours[a] | neighbours[b]))
        return sorted((_worth_to(position, vertex) for vertex in near), reverse=True)

    best = max(position.choices(BuildRoad), key=prospects)
    return Decision.because(
        best, say("island.hint.open_road", "This road leaves you the most room to grow.")
    )
