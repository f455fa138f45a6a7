"""Set-up: each choice is judged by the board as it is likely to stand when set-up ends."""

from bots.island.master.appraisal import Appraisal
from bots.island.master.search import built
from bots.island.master.stakes import Stakes
from games.engines.island.actions import BuildRoad, BuildSettlement
from games.engines.island.components.resources import RESOURCES
from games.engines.island.rules.turns import set_up_order
from games.engines.island.state import State
from games.engines.masks import members

CORNERS_TRIED = 10
SECONDS_TRIED = 2


class Opening:
    def __init__(self, stakes: Stakes) -> None:
        self._stakes, self._position = stakes, stakes.position
        self._order = set_up_order(len(self._position.view.players))

    def settlement(self) -> BuildSettlement:
        state = self._position.state
        tries = self._best_corners(state, CORNERS_TRIED)
        return max(tries, key=lambda new: self._worth_after(state, new))

    def road(self) -> BuildRoad:
        state, seat = self._position.state, self._position.seat
        roads = self._position.choices(BuildRoad)
        return max(roads, key=lambda road: self._played_out(built(state, seat, road)))

    def _best_corners(self, state: State, count: int) -> list[BuildSettlement]:
        gain = Appraisal(self._stakes, state).economy.gain_from
        ranked = sorted(members(state.uncrowded), key=gain, reverse=True)
        return [BuildSettlement(vertex) for vertex in ranked[:count]]

    def _worth_after(self, state: State, new: BuildSettlement) -> float:
        second = state.players[self._position.seat].settlements
        after = built(state, self._position.seat, new)
        return self._played_out(after, new.vertex if second else None)

    def _played_out(self, state: State, paying: int | None = None) -> float:
        """Rivals are taken to want the most pips. `paying` gives this seat's starting cards."""
        corners = self._position.board.vertices
        for seat in self._order[state.buildings.bit_count() :]:
            if seat == self._position.seat:
                tries = self._best_corners(state, SECONDS_TRIED)
                return max(self._worth_after(state, new) for new in tries)
            taken = max(members(state.uncrowded), key=lambda vertex: corners[vertex].pips)
            state = built(state, seat, BuildSettlement(taken))
        appraisal = Appraisal(self._stakes, state)
        if paying is None:
            return appraisal.worth
        terrain = [self._position.board.hexes[h].resource for h in corners[paying].hexes]
        return appraisal.worth + appraisal.hand_worth(tuple(map(terrain.count, RESOURCES)))
