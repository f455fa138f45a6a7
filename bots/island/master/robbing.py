"""Where the master sends the robber: against the likeliest winner, and after the cards it needs."""

from collections.abc import Mapping

from bots.island.master.search import Search
from bots.island.master.tracking import Deal
from bots.island.shopping import ONE, plus
from games.engines.island.actions import MoveRobber
from games.engines.island.components.resources import KIND_OF, KINDS

MOST_LOOT = 3.0
"""A card that would win the game is only a chance, so it counts for no more than this."""
STOPPING_A_WIN = 60.0
"""In pips blocked, the worth of taking a card from a rival who would otherwise win for certain."""


def rob(search: Search, deals: list[Deal], alarms: Mapping[int, float]) -> MoveRobber:
    """`alarms` holds the chance that each rival wins in their next turn, if it is known."""
    stakes, position, w = search.stakes, search.stakes.position, search.stakes.weights
    now = search.worth(position.hand)
    gains = [min(MOST_LOOT, search.worth(plus(position.hand, card)) - now) for card in ONE]
    thefts: dict[int | None, float] = {None: 0.0}
    for seat, threat in stakes.threats.items():
        held = [sum(deal[seat][kind] for deal in deals) for kind in KINDS]
        loot = sum(held[kind] * gains[kind] for kind in KINDS) / max(1, sum(held))
        thefts[seat] = w.loot * loot + w.victim * threat + STOPPING_A_WIN * alarms.get(seat, 0)

    players = position.state.players
    cares = {**stakes.threats, position.seat: -w.own_hex}
    pips = [position.land.production(player.settlements, player.cities) for player in players]

    def harm(h: int) -> float:
        """In pips, which count for more when their owner has little else of that resource."""
        tile, total = position.board.hexes[h], 0.0
        for seat, care in cares.items():
            if tile.resource and (lost := position.land.share_of(players[seat], h) * tile.pips):
                total += (
                    care * lost * (1 + w.scarce_hex * lost / pips[seat][KIND_OF[tile.resource]])
                )
        return total

    harms = [harm(h) for h in position.geometry.hexes]
    return max(position.choices(MoveRobber), key=lambda move: harms[move.hex] + thefts[move.victim])
