"""What the expert could save for, and which of those is worth most for the wait."""

from collections.abc import Iterator
from typing import NamedTuple

from accounts.words import Message, say
from bots.island.expert import reasons
from bots.island.expert.spots import pips_at, spot_worth
from bots.island.position import Position
from bots.island.roads import Path, extensions, rival_distances, sites
from bots.island.shopping import Income, Pile, with_roads
from games.engines.island.actions import (
    BuildCity,
    BuildRoad,
    BuildSettlement,
    BuyCard,
    IslandAction,
)
from games.engines.island.components.resources import (
    CITY_COST,
    DEV_CARD_COST,
    ROAD_COST,
    SETTLEMENT_COST,
)
from games.engines.island.rules.awards import SHORTEST_LONGEST_ROAD, SMALLEST_LARGEST_ARMY
from games.engines.island.state import NONE_OF_EACH
from games.engines.masks import members

POINTS_PER_PIP = 0.15
"""At the start. It dwindles as the game goes on."""
PATIENCE = 1.2
"""Rounds added to every wait, so that a small thing now does not always beat a big thing soon."""
WINNING = 5.0
"""The worth of points that end the game."""
CARD = 0.5
"""The worth of a development card, apart from the chance that it is a point."""
FARTHEST = 3
ROOM = 0.3
"""What a settlement adds by making room for a city."""


class Goal(NamedTuple):
    aim: reasons.Aim
    worth: float
    """In points."""
    cost: Pile
    step: IslandAction
    """The next thing to build for it."""
    step_cost: Pile
    why: Message


class Plan:
    def __init__(self, position: Position) -> None:
        self._position = position
        player, target = position.player, position.board.target
        self._pips = position.land.production(player.settlements, player.cities)
        self._income = Income(self._pips, player.rates, len(position.view.players))
        lead = max(rival.points for rival in position.view.players)
        self._pip_worth = POINTS_PER_PIP * max(1, target - lead) / 8
        self._to_win = target - position.me.points
        self.goals = [*self._city(), *self._settlements(), *self._card(), *self._longest_road()]
        self.goals.sort(key=lambda goal: -self._appeal(goal, position.hand))

    def outlook(self, hand: Pile) -> float:
        """How promising a hand is: mostly for its best goal, and a little for the rest."""
        appeals = sorted(self._appeal(goal, hand) for goal in self.goals)
        return sum(appeals[-1:]) + 0.2 * sum(appeals[-3:-1]) + 0.03 * sum(hand)

    def _appeal(self, goal: Goal, hand: Pile) -> float:
        return goal.worth / (PATIENCE + self._income.wait(hand, goal.cost))

    def _points(self, points: int) -> float:
        return WINNING if points >= self._to_win else points

    def _city(self) -> Iterator[Goal]:
        player, corners = self._position.player, self._position.board.vertices
        if player.cities_left and player.settlements:
            vertex = max(members(player.settlements), key=lambda vertex: corners[vertex].pips)
            worth = self._points(1) + self._pip_worth * corners[vertex].pips
            why = say(
                "island.hint.city",
                "A city here doubles your best settlement, with {pips}.",
                pips=pips_at(self._position, vertex),
            )
            yield Goal(
                reasons.CITY, worth, CITY_COST.counts, BuildCity(vertex), CITY_COST.counts, why
            )

    def _settlements(self) -> Iterator[Goal]:
        """The best corner at each distance."""
        position = self._position
        if not position.player.settlements_left:
            return
        rivals = rival_distances(position.state, position.seat)
        best: dict[int, tuple[float, int, Path]] = {}
        for vertex, path in sites(position.state, position.player, FARTHEST).items():
            spot = spot_worth(position.land, vertex, self._pips, position.player.rates)
            worth = self._points(1) + ROOM + self._pip_worth * spot
            if vertex in rivals:
                # Hurry for a corner that can still be won, and give up on one that can't.
                worth *= 1.15 if len(path) <= rivals[vertex] else 0.6
            best[len(path)] = max(best.get(len(path), (0.0, 0, ())), (worth, vertex, path))
        for worth, vertex, path in best.values():
            cost = with_roads(SETTLEMENT_COST.counts, len(path))
            why = reasons.corner(
                pips_at(position, vertex), reached=not path, contested=vertex in rivals
            )
            if path:
                yield Goal(
                    reasons.SETTLEMENT, worth, cost, BuildRoad(path[0]), ROAD_COST.counts, why
                )
            else:
                yield Goal(reasons.SETTLEMENT, worth, cost, BuildSettlement(vertex), cost, why)

    def _card(self) -> Iterator[Goal]:
        view, me = self._position.view, self._position.me
        if not view.deck:
            return
        army = view.players[self._position.seat].knights + me.dev_cards.knight
        rival = max(view.players[seat].knights for seat in self._position.rivals)
        wanted = max(SMALLEST_LARGEST_ARMY, rival + 1) - army
        worth = CARD + 0.2 * self._points(1) + self._pip_worth
        why = say("island.hint.buy_card", "A development card is the best use of these cards.")
        if 0 <= wanted <= 2:
            worth += 0.3
            if view.largest_army == self._position.seat:
                why = say(
                    "island.hint.keep_army", "Another knight would help you to keep Largest Army."
                )
            else:
                why = say(
                    "island.hint.win_army", "Another knight would help you to win Largest Army."
                )
        cost = DEV_CARD_COST.counts
        yield Goal(reasons.DEV_CARD, worth, cost, BuyCard(), cost, why)

    def _longest_road(self) -> Iterator[Goal]:
        position, view = self._position, self._position.view
        rival = max(view.players[seat].road_length for seat in position.rivals)
        own = view.players[position.seat].road_length
        # Early on, the award is easily lost again and roads are needed for settling.
        worth = self._points(2) * min(1.0, 2.5 / max(1, self._to_win) + 0.2)
        if view.longest_road != position.seat:
            needed, why = (
                max(SHORTEST_LONGEST_ROAD, rival + 1),
                say("island.hint.go_for_longest_road", "This road goes for Longest Road."),
            )
        elif rival >= own - 1:
            needed, why, worth = (
                own + 1,
                say("island.hint.defend_longest_road", "This road defends your Longest Road."),
                min(worth, 2) / 2,
            )
        else:
            return
        for path, trail in extensions(position.state, position.player, FARTHEST):
            if trail >= needed:
                cost = with_roads(NONE_OF_EACH, len(path))
                yield Goal(
                    reasons.LONGEST_ROAD, worth, cost, BuildRoad(path[0]), ROAD_COST.counts, why
                )
                return
