"""Whether a seat's own cards are enough to win within one turn, whatever chance does."""

from collections.abc import Iterator
from typing import NamedTuple

from bots.island.roads import Path, extensions, sites
from bots.island.shopping import ONE, Pile, pay, plenty_choices, plus, with_roads
from games.engines.island import actions
from games.engines.island.actions import BuildCity, BuildRoad, BuildSettlement, IslandAction
from games.engines.island.components.dev_cards import (
    KNIGHT,
    MONOPOLY,
    ROAD_BUILDING,
    YEAR_OF_PLENTY,
)
from games.engines.island.components.resources import CITY_COST, RESOURCES, SETTLEMENT_COST, Cards
from games.engines.island.rules import awards, building
from games.engines.island.rules.development import FREE_ROADS
from games.engines.island.rules.placement import road_places
from games.engines.island.state import AWARD_POINTS, NONE_OF_EACH, Phase, State
from games.engines.masks import members

FARTHEST_SITE, LONGEST_RUN = 3, 4
MOST_POINTS = 5
"""No win is looked for from further away."""
MOST_POSITIONS = 300

Line = list[IslandAction]


class Purse(NamedTuple):
    hand: Pile
    rates: Pile
    free_roads: int
    owed: Pile = NONE_OF_EACH
    """For the builds so far. It is paid all at once, so that no card is traded away too soon."""


def winning_line(state: State, seat: int) -> Line | None:
    """Its first move, which may be a bank trade, and then the card and builds that follow.
    For a seat that is waiting, it is the line that its next turn would allow."""
    short = state.board.target - state.points(seat)
    if short > MOST_POINTS:
        return None
    player, search = state.players[seat], _Search(seat)
    purse = Purse(tuple(player.hand), player.rates, state.free_roads if seat == state.turn else 0)
    line = search.line(state, purse, 0)
    if line is not None:
        return _free_road_first(state, line) if purse.free_roads else line
    for play, richer, points in _plays(state, seat, purse):
        if (line := search.line(state, richer, points)) is not None:
            return [play, *line]
    return None


def _free_road_first(state: State, line: Line) -> Line:
    places = members(road_places(state, state.players[state.turn]))
    planned = [step for step in line if isinstance(step, BuildRoad) and step.edge in places]
    return [*planned[:1], *line] if planned else [BuildRoad(places[0]), *line]


def _plays(state: State, seat: int, purse: Purse) -> Iterator[tuple[IslandAction, Purse, int]]:
    player, active = state.players[seat], seat == state.turn
    if active and state.card_played:
        return
    new = state.new_dev_cards if active else NONE_OF_EACH
    ready = [held > fresh for held, fresh in zip(player.dev_cards, new, strict=True)]
    army = max(awards.SMALLEST_LARGEST_ARMY - 1, *(each.knights for each in state.players))
    if ready[KNIGHT] and state.largest_army != seat and player.knights == army:
        yield actions.PlayKnight(), purse, AWARD_POINTS
    if ready[ROAD_BUILDING]:
        yield actions.PlayRoadBuilding(), purse._replace(free_roads=FREE_ROADS), 0
    for pair in plenty_choices(state.bank) if ready[YEAR_OF_PLENTY] else ():
        yield actions.PlayYearOfPlenty(Cards(*pair)), purse._replace(hand=plus(purse.hand, pair)), 0
    for kind, resource in enumerate(RESOURCES) if ready[MONOPOLY] else ():
        # The bank is in plain sight, so this much is known without seeing a hand.
        haul = state.board.bank - state.bank[kind] - player.hand[kind]
        hand = plus(purse.hand, [haul * one for one in ONE[kind]])
        yield actions.PlayMonopoly(resource), purse._replace(hand=hand), 0


class _Search:
    def __init__(self, seat: int) -> None:
        self._seat, self._positions = seat, 0

    def line(self, state: State, purse: Purse, bonus: int) -> Line | None:
        found = self._explore(state, purse, bonus)
        if found is None:
            return None
        trade, builds = found
        return [trade, *builds] if trade else builds

    def _explore(
        self, state: State, purse: Purse, bonus: int
    ) -> tuple[IslandAction | None, Line] | None:
        bank = tuple(state.bank)
        left, trade = pay(purse.hand, purse.owed, purse.rates, bank) or (purse.hand, None)
        if state.points(self._seat) + bonus >= state.board.target:
            return trade, []
        rates = state.players[self._seat].rates
        at_new_port = Purse(left, rates, purse.free_roads)
        if rates != purse.rates and (found := self._explore(state, at_new_port, bonus)):
            return trade, found[1]
        for path, build, cost in self._steps(state, sum(left) // 2 + purse.free_roads):
            free = min(len(path), purse.free_roads)
            owed = plus(purse.owed, with_roads(cost, len(path) - free))
            if self._positions < MOST_POSITIONS and pay(purse.hand, owed, purse.rates, bank):
                self._positions += 1
                poorer = purse._replace(owed=owed, free_roads=purse.free_roads - free)
                if found := self._explore(self._built(state, path, build), poorer, bonus):
                    return found[0], [*map(BuildRoad, path), *([build] if build else []), *found[1]]
        return None

    def _steps(
        self, state: State, roads: int
    ) -> Iterator[tuple[Path, BuildCity | BuildSettlement | None, Pile]]:
        """Each way to score, with the roads that lead to it."""
        player = state.players[self._seat]
        if state.longest_road != self._seat and roads:
            record = max(awards.SHORTEST_LONGEST_ROAD - 1, *(p.road_length for p in state.players))
            if player.road_length + 2 * roads > record or player.roads.bit_count() > record:
                runs = extensions(state, player, min(roads, LONGEST_RUN))
                yield from [(path, None, NONE_OF_EACH) for path, trail in runs if trail > record][
                    :1
                ]
        if player.settlements and player.cities_left:
            yield (), BuildCity(members(player.settlements)[0]), CITY_COST.counts
        if player.settlements_left and roads >= 2:
            for vertex, path in sites(state, player, min(roads - 2, FARTHEST_SITE)).items():
                yield path, BuildSettlement(vertex), SETTLEMENT_COST.counts

    def _built(self, before: State, path: Path, build: BuildCity | BuildSettlement | None) -> State:
        state = before.copy()
        state.phase = Phase.MAIN
        for edge in path:
            building.put_road(state, self._seat, edge)
        if isinstance(build, BuildCity):
            building.put_city(state, self._seat, build.vertex)
            return state
        if build:
            building.put_settlement(state, self._seat, build.vertex)
        awards.measure_roads(state, range(len(state.players)))
        return state
