"""Where the network is overruled. In self-play it seldom ends a turn with a building in hand, or
holds a city's ore without producing any, and it can think too well of keeping such cards."""

from bots.island.position import Position
from bots.island.shopping import missing, pay
from games.engines.island.actions import (
    BuildCity,
    BuildSettlement,
    EndTurn,
    IslandAction,
    TradeBank,
)
from games.engines.island.components.resources import CITY_COST, ORE


def overdue_builds(position: Position, instead_of: IslandAction) -> list[IslandAction]:
    """The moves to choose among in place of the network's, if it should be overruled."""
    if isinstance(instead_of, EndTurn):
        return [*position.choices(BuildSettlement), *_ways_to_a_city(position)]
    player = position.player
    no_ore = not position.land.production(player.settlements, player.cities)[ORE]
    return _ways_to_a_city(position) if no_ore and isinstance(instead_of, TradeBank) else []


def _ways_to_a_city(position: Position) -> list[IslandAction]:
    """Each that it can pay for, or else the one trade with the bank that would pay for one."""
    player, cost = position.player, CITY_COST.counts
    if sum(missing(position.hand, cost)) != 1 or not (player.settlements and player.cities_left):
        return [*position.choices(BuildCity)]
    paid = pay(position.hand, cost, player.rates, position.bank)
    return [paid[1]] if paid and paid[1] else []
