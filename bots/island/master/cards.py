"""Which development card to play, if any gains more now than it would by being kept."""

from collections.abc import Iterator

from bots.island.master.search import WON, Line, Search
from bots.island.master.stakes import Stakes
from bots.island.shopping import ONE, plenty_choices, plus
from games.engines.island.actions import (
    PlayKnight,
    PlayMonopoly,
    PlayRoadBuilding,
    PlayYearOfPlenty,
)
from games.engines.island.components.resources import RESOURCES, Cards
from games.engines.island.rules.awards import SMALLEST_LARGEST_ARMY
from games.engines.island.rules.development import FREE_ROADS
from games.engines.island.state import AWARD_POINTS

ROLLS_BLOCKED = 5
"""About how long the robber stays where it is put."""


def _takes_the_army(stakes: Stakes) -> bool:
    view = stakes.position.view
    rival = max(view.players[other].knights for other in stakes.others)
    enough = stakes.knights + 1 >= max(SMALLEST_LARGEST_ARMY, rival + 1)
    return enough and view.largest_army != stakes.seat


def _pips_blocked(stakes: Stakes) -> int:
    position = stakes.position
    robber = position.view.robber
    return position.land.share_of(position.player, robber) * position.board.hexes[robber].pips


def knight_gain(stakes: Stakes) -> float:
    """A last knight is worth keeping early on, to chase the robber away with."""
    gain = stakes.card * (1.5 + _pips_blocked(stakes) * ROLLS_BLOCKED / 36 * 2)
    if _takes_the_army(stakes):
        gain += WON if stakes.winning(stakes.position.me.points + AWARD_POINTS) else 1
    return gain - stakes.weights.keep_knight * stakes.to_go * (stakes.knights_held == 1)


def knight_before_the_roll(stakes: Stakes) -> bool:
    """Otherwise it waits, to see the roll first and to keep its loot safe from a seven."""
    gain = knight_gain(stakes)
    return gain > WON / 2 or (gain > 0 and _pips_blocked(stakes) > 0)


def plays(search: Search) -> Iterator[Line]:
    stakes, position, w = search.stakes, search.stakes.position, search.stakes.weights
    hand, playable = position.hand, position.me.playable
    # The fewer turns are left, the less a card can hope for a better one.
    patience = min(1, stakes.to_go + 0.1)
    if "knight" in playable:
        yield Line(search.worth(hand) + knight_gain(stakes), PlayKnight())
    if "road_building" in playable:
        line = search.with_free_roads(search.root, hand, FREE_ROADS)
        yield Line(line.worth - w.keep_roads * patience, PlayRoadBuilding())
    if "year_of_plenty" in playable:
        for pair in plenty_choices(position.bank):
            worth = search.worth(plus(hand, pair)) - w.keep_plenty * patience
            yield Line(worth, PlayYearOfPlenty(Cards(*pair)))
    if "monopoly" in playable:
        keep = w.keep_monopoly * (0.5 + patience / 2) * (len(stakes.others) + 1) / 4
        for resource, card, haul in zip(RESOURCES, ONE, position.held_by_rivals, strict=True):
            worth = search.worth(plus(hand, [haul * one for one in card]))
            yield Line(worth + haul * stakes.card * stakes.rivalry - keep, PlayMonopoly(resource))
