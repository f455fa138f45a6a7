"""The evaluation: what one arrangement of a seat's pieces is worth, with any hand of cards."""

import math
from functools import cached_property
from typing import NamedTuple

from bots.island.master.economy import economy_of
from bots.island.master.stakes import Stakes
from bots.island.roads import Path, sites
from bots.island.shopping import Pile, with_roads
from games.engines.island.components.resources import CITY_COST, DEV_CARD_COST, SETTLEMENT_COST
from games.engines.island.rules.awards import SHORTEST_LONGEST_ROAD
from games.engines.island.state import NONE_OF_EACH, State
from games.engines.masks import members

FARTHEST = 3
SITES_COUNTED = 3
MOST_SAVING = 0.95
"""Saving for a thing must be worth less than having it, or nothing would be built."""


class Site(NamedTuple):
    promise: float
    """Its gain, less for each road to it and for rivals nearby."""
    gain: float
    vertex: int
    path: Path


class Appraisal:
    def __init__(self, stakes: Stakes, state: State) -> None:
        self.stakes, self.state = stakes, state
        self.player = player = state.players[stakes.seat]
        self.points = state.public_points(stakes.seat) + stakes.points_off_board
        self.economy = economy_of(
            stakes.weights,
            stakes.to_go,
            stakes.position.land,
            len(state.players),
            player.settlements,
            player.cities,
            player.rates,
        )
        self.rival_road = max(state.players[other].road_length for other in stakes.others)
        self._award = stakes.road_award(player.road_length, self.rival_road, state.longest_road)
        self.sites = self._rank_sites()
        self._hands: dict[Pile, float] = {}

    @cached_property
    def worth(self) -> float:
        """Of the pieces alone, in points."""
        stakes, player, w = self.stakes, self.player, self.stakes.weights
        built = player.settlements.bit_count() + 2 * player.cities.bit_count()
        hopes = sum(
            worth
            for vertex, road, worth in stakes.rival_hopes
            if self.state.uncrowded >> vertex & 1 and not self.state.roads & road
        )
        return (
            built
            + stakes.winning(self.points)
            + self.economy.worth
            + self._award
            + self._room_to_grow()
            + sum(w.upgrade * gain for gain, _ in self.upgrades[:1])
            - w.denial * stakes.rivalry * hopes
        )

    def hand_worth(self, hand: Pile) -> float:
        """Of cards that are kept until the next turn. One more card never lowers it."""
        if (worth := self._hands.get(hand)) is not None:
            return worth
        stakes, wait = self.stakes, self.economy.income.wait
        best = second = 0.0
        for cost, gain in self._goals:
            if gain > second:
                hope = gain * math.exp(-stakes.impatience * wait(hand, cost))
                if hope > best:
                    best, second = hope, best
                elif hope > second:
                    second = hope
        worth = stakes.cards(sum(hand)) + best + stakes.weights.second_goal * second
        self._hands[hand] = worth
        return worth

    @cached_property
    def upgrades(self) -> list[tuple[float, int]]:
        """The settlements that could become cities, each after its gain, the best first."""
        settlements = members(self.player.settlements) if self.player.cities_left else ()
        return sorted(
            [(self.economy.gain_from(vertex), vertex) for vertex in settlements], reverse=True
        )

    def _rank_sites(self) -> list[Site]:
        w, rivals = self.stakes.weights, self.stakes.rival_distances
        ranked = []
        for vertex, path in sites(self.state, self.player, FARTHEST).items():
            gain = self.economy.gain_from(vertex)
            promise = gain * w.per_road ** len(path)
            if vertex in rivals:
                promise *= w.contested if len(path) <= rivals[vertex] else w.outrun
            ranked.append(Site(promise, gain, vertex, path))
        return sorted(ranked, reverse=True)

    @cached_property
    def _site_share(self) -> float:
        return self.stakes.weights.site * (0.4 + 0.6 * min(self.stakes.to_go, 1))

    def _room_to_grow(self) -> float:
        w = self.stakes.weights
        share = self._site_share * (1 if self.player.settlements_left else w.next_site)
        total, crowded, counted = 0.0, 0, 0
        for site in self.sites:
            if counted < SITES_COUNTED and not crowded >> site.vertex & 1:
                total += share * site.promise * w.next_site**counted
                crowded |= self.state.geometry.neighbours[site.vertex]
                counted += 1
        return total

    @cached_property
    def _goals(self) -> list[tuple[Pile, float]]:
        """What could be saved for: each cost, with what it would add to the worth of its cards."""
        stakes, player = self.stakes, self.player
        winning = stakes.winning(self.points + 1)
        goals = [(CITY_COST.counts, gain + winning) for gain, _ in self.upgrades[:1]]
        for site in self._sites_to_save_for():
            safety = site.promise / (site.gain * stakes.weights.per_road ** len(site.path))
            gain = (site.gain + winning) * safety - self._site_share * site.promise
            goals.append((with_roads(SETTLEMENT_COST.counts, len(site.path)), gain))
        if stakes.position.view.deck:
            goals.append((DEV_CARD_COST.counts, stakes.dev_card(self.points)))
        needed = max(SHORTEST_LONGEST_ROAD, self.rival_road + 1)
        roads = needed - player.road_length
        if self.state.longest_road != stakes.seat and self._could_reach(needed, roads):
            gain = stakes.road_award(needed, self.rival_road, stakes.seat) - self._award
            goals.append((with_roads(NONE_OF_EACH, roads), gain + stakes.winning(self.points + 2)))
        saving = min(MOST_SAVING, stakes.weights.saving)
        return [(cost, saving * (gain - stakes.card * sum(cost))) for cost, gain in goals]

    def _sites_to_save_for(self) -> list[Site]:
        """The most promising, and the best that needs fewer roads than that one."""
        if not (self.sites and self.player.settlements_left):
            return []
        nearer = [site for site in self.sites if len(site.path) < len(self.sites[0].path)]
        return self.sites[:1] + nearer[:1]

    def _could_reach(self, length: int, roads: int) -> bool:
        return roads <= min(FARTHEST, self.player.roads_left) and any(
            trail >= length for _, trail in self.stakes.runs
        )
