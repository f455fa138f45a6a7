"""The search of one turn: every order of promising builds that the hand can pay for."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from bots.island.master.appraisal import Appraisal
from bots.island.master.stakes import Stakes
from bots.island.shopping import ONE, Pile, bank_trade, pay, plus
from games.engines.island.actions import (
    BuildCity,
    BuildRoad,
    BuildSettlement,
    BuyCard,
    EndTurn,
    IslandAction,
)
from games.engines.island.components.resources import (
    CITY_COST,
    DEV_CARD_COST,
    KINDS,
    ROAD_COST,
    SETTLEMENT_COST,
)
from games.engines.island.rules import awards, building
from games.engines.island.state import State
from games.engines.masks import Mask

MOST_POSITIONS = 1500
"""The bound on one decision's work. Past it, a line is judged as if the turn ended there."""
SITES_TRIED = 2
WON = 100.0
_END_TURN = EndTurn()

Build = BuildRoad | BuildSettlement | BuildCity


class Line(NamedTuple):
    worth: float
    first: IslandAction


@lru_cache(maxsize=32)
def _appraisals_under(key: Hashable) -> dict[tuple[Mask, ...], Appraisal]:
    """Most moves leave the board as it was, so the next search needn't appraise it again."""
    return {}


class Search:
    """When `slimming`, it will spend at a loss to end the turn with fewer cards for a seven."""

    def __init__(self, stakes: Stakes, slimming: bool = False) -> None:
        self.stakes, self._slimming = stakes, slimming
        self._appraisals = _appraisals_under(stakes.key)
        if () not in self._appraisals:
            self._appraisals[()] = Appraisal(stakes, stakes.position.state)
        self.root = self._appraisals[()]
        # No build needs more than three of a kind, and like banks share their arithmetic.
        self._bank = tuple(min(3, count) for count in stakes.position.bank)
        # The quickest way to the award and the way to the longest trail, if either comes near it.
        rival = max(self.root.rival_road, awards.SHORTEST_LONGEST_ROAD - 1)
        winning = [path for path, trail in stakes.runs if trail > rival]
        self._runs = winning[:1] + [path for path, trail in stakes.runs[-1:] if trail >= rival]
        self._lines: dict[tuple[Appraisal, Pile], Line] = {}
        self._builds: dict[Appraisal, list[tuple[Pile, list[Build]]]] = {}

    @property
    def spent(self) -> bool:
        """Whether it has done all the work that it may, and so overlooks builds from now on."""
        return len(self._lines) > MOST_POSITIONS

    def worth(self, hand: Pile) -> float:
        """Of the present board and this hand, if it can be spent now, or else kept."""
        view = self.stakes.position.view
        if view.turn == self.stakes.seat:
            return self.best(self.root, hand).worth
        return self.root.hand_worth(hand)

    def best(self, at: Appraisal, hand: Pile) -> Line:
        if (line := self._lines.get((at, hand))) is None:
            line = self._lines[at, hand] = self._explore(at, hand)
        return line

    def with_free_roads(self, at: Appraisal, hand: Pile, count: int) -> Line:
        roads = self._roads(at) if count else []
        lines = [
            Line(self.with_free_roads(self._after(at, road), hand, count - 1).worth, road)
            for road in roads
        ]
        return max(lines, key=lambda line: line.worth) if lines else self.best(at, hand)

    def _explore(self, at: Appraisal, hand: Pile) -> Line:
        if self.stakes.winning(at.points):
            # Nothing beats a win, and of two wins the cheaper has fewer steps to go wrong.
            return Line(WON + sum(hand) / 1000, EndTurn())
        best = Line(self._ending(at, hand), _END_TURN)
        if sum(hand) < 2 or self.spent:
            return best
        rates = at.player.rates
        for cost, builds in self._options(at):
            if payment := pay(hand, cost, rates, self._bank):
                left, trade = payment
                for build in builds:
                    worth = self.best(self._after(at, build), left).worth
                    if worth > best.worth:
                        best = Line(worth, trade or build)
        if self.stakes.position.view.deck and (
            payment := pay(hand, DEV_CARD_COST.counts, rates, self._bank)
        ):
            left, trade = payment
            worth = self.best(at, left).worth + self.stakes.dev_card(at.points)
            if worth > best.worth:
                best = Line(worth, trade or BuyCard())
        at_risk = sum(hand) > self.stakes.hand_limit
        return self._with_a_last_trade(at, hand, best) if at_risk else best

    def _ending(self, at: Appraisal, hand: Pile) -> float:
        worth = at.worth + at.hand_worth(hand)
        return worth - self.stakes.overflow(sum(hand)) if self._slimming else worth

    def _with_a_last_trade(self, at: Appraisal, hand: Pile, best: Line) -> Line:
        """A bank trade that builds nothing yet, but shrinks a hand before a seven."""
        rates = at.player.rates
        for given in KINDS:
            if hand[given] < rates[given]:
                continue
            rest = (*hand[:given], hand[given] - rates[given], *hand[given + 1 :])
            for wanted in KINDS:
                if wanted != given and self._bank[wanted]:
                    worth = self._ending(at, plus(rest, ONE[wanted]))
                    if worth > best.worth:
                        best = Line(worth, bank_trade(given, wanted, rates))
        return best

    def _options(self, at: Appraisal) -> list[tuple[Pile, list[Build]]]:
        if at not in self._builds:
            near = [
                site.vertex for site in at.sites if not site.path and at.player.settlements_left
            ]
            options: list[tuple[Pile, list[Build]]] = [
                (CITY_COST.counts, [BuildCity(vertex) for _, vertex in at.upgrades[:1]]),
                (SETTLEMENT_COST.counts, [BuildSettlement(v) for v in near[:SITES_TRIED]]),
                (ROAD_COST.counts, [*self._roads(at)]),
            ]
            self._builds[at] = [(cost, builds) for cost, builds in options if builds]
        return self._builds[at]

    def _roads(self, at: Appraisal) -> list[BuildRoad]:
        """The next road toward each of the best corners, and along each run to a longer trail."""
        if not at.player.roads_left:
            return []
        edges = [site.path[0] for site in at.sites if site.path][:SITES_TRIED]
        for path in self._runs:
            edges += [edge for edge in path if not at.state.roads >> edge & 1][:1]
        return [BuildRoad(edge) for edge in dict.fromkeys(edges)]

    def _after(self, at: Appraisal, build: Build) -> Appraisal:
        roads, buildings, cities = at.player.roads, at.player.buildings, at.player.cities
        if isinstance(build, BuildRoad):
            key = (roads | 1 << build.edge, buildings, cities)
        elif isinstance(build, BuildSettlement):
            key = (roads, buildings | 1 << build.vertex, cities)
        else:
            key = (roads, buildings, cities | 1 << build.vertex)
        if key not in self._appraisals:
            self._appraisals[key] = Appraisal(self.stakes, built(at.state, self.stakes.seat, build))
        return self._appraisals[key]


def built(before: State, seat: int, build: Build) -> State:
    state = before.copy()
    if isinstance(build, BuildRoad):
        building.put_road(state, seat, build.edge)
        awards.measure_roads(state, [seat])
    elif isinstance(build, BuildSettlement):
        building.put_settlement(state, seat, build.vertex)
        awards.measure_roads(state, range(len(state.players)))
    else:
        building.put_city(state, seat, build.vertex)
    return state
