"""The grandmaster's opinion of games with every card face up, in the engine's own terms."""

import random
from collections.abc import Sequence
from statistics import fmean

from bots.island.grandmaster.kernels import moves
from bots.island.grandmaster.kernels.choosing import choose, worth
from bots.island.grandmaster.kernels.mind import MIND, MOST_PLANS, Mind
from bots.island.grandmaster.kernels.network import glance
from bots.island.grandmaster.kernels.opening import likely_corner, opening_worth
from bots.island.grandmaster.kernels.records import Game, blank
from bots.island.grandmaster.kernels.sevens import best_discard
from bots.island.grandmaster.mirror import action_for, deal, game_of, island_of, move_for
from bots.island.grandmaster.weights import trained
from games.engines.island.actions import IslandAction
from games.engines.island.state import Phase, State

SET_UP = (Phase.SET_UP_SETTLEMENT, Phase.SET_UP_ROAD)
BREADTH, FEWEST_PLANS = 2, 80
CORNERS_TRIED, SECONDS_TRIED = 14, 5


class Judge:
    """Of one position, given as the `states` that it may be. They differ only in hidden cards.

    In set-up nothing is hidden, and each state is another guess at where rivals will build.
    """

    def __init__(
        self,
        states: Sequence[State],
        rng: random.Random,
        friendly_robber: bool = False,
        effort: float = 1,
    ) -> None:
        self._state = state = states[0]
        shown = game_of(state)
        self.games: list[Game] = [shown.copy() for _ in states]
        for game, each in zip(self.games, states, strict=True):
            deal(game, each)
            game["key"] = rng.getrandbits(63)
        self.mind: Mind = blank(MIND)
        self.mind["island"] = island_of(state.board, len(state.players), friendly_robber)
        self.mind["breadth"] = max(1, round(BREADTH * effort))
        self.mind["most_plans"] = min(MOST_PLANS, max(FEWEST_PLANS, round(MOST_PLANS * effort)))
        for name, weights in trained().items():
            self.mind["network"][name] = weights

    def chances(self) -> list[float]:
        """Each seat's chance of winning, by the network alone."""
        rows = []
        for game in self.games:
            if self._state.phase in SET_UP:
                self.mind["random"] = game["key"]
                opening_worth(self.mind, game, moves.NO_MOVE, 1)
            else:
                glance(self.mind, game, True)
            rows.append(self.mind["chances"][: len(self._state.players)].tolist())
        return [fmean(column) for column in zip(*rows, strict=True)]

    def worth(self, seat: int, action: IslandAction) -> float:
        """The seat's chance of winning after a legal action, if it plays the rest of its turn
        well. It is not for offers and their answers."""
        move = move_for(action, seat)
        return fmean(self._worth(game, move, seat) for game in self.games)

    def favourites(self, seat: int) -> list[IslandAction]:
        """What is best in the first state, or in set-up the likely corners."""
        mind, phase = self.mind, self._state.phase
        if phase is Phase.SET_UP_SETTLEMENT:
            ranks = range(min(CORNERS_TRIED, self._state.uncrowded.bit_count()))
            found = [likely_corner(mind, self.games[0], rank, 0) for rank in ranks]
        elif phase is Phase.DISCARD:
            found = [best_discard(mind, self.games[0], seat)]
        elif phase is Phase.SET_UP_ROAD:
            found = []
        else:
            found = [choose(mind, self.games[0])]
        return [action_for(move, self._state.players[seat].rates) for move in found]

    def _worth(self, game: Game, move: int, seat: int) -> float:
        if self._state.phase not in SET_UP:
            return worth(self.mind, game, move, seat)
        self.mind["random"] = game["key"]
        return opening_worth(self.mind, game, move, SECONDS_TRIED)
