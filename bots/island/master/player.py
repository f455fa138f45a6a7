"""The master searches its turn with a tuned evaluation, and follows the cards that rivals hold."""

import random
from dataclasses import dataclass

from bots.island import haggling
from bots.island.master import cards, robbing
from bots.island.master.opening import Opening
from bots.island.master.search import WON, Search
from bots.island.master.stakes import Stakes
from bots.island.master.tracking import sample_hands
from bots.island.master.trading import Trader
from bots.island.master.weights import Weights
from bots.island.position import Position
from bots.island.shopping import best_discard
from games.engines.island.actions import BuildRoad, IslandAction, PlayKnight, Roll
from games.engines.island.state import Phase
from games.engines.sight import Decision, Sight

ROBBER_DEALS = 12


@dataclass(frozen=True)
class Master:
    weights: Weights
    offers: bool = True
    """Tuning turns them off, so that the weights suit a table that refuses to trade."""

    def __call__(self, sight: Sight, rng: random.Random) -> Decision:
        position = Position(sight)
        phase = position.view.phase
        if len(position.legal) == 1 and phase not in (Phase.MAIN, Phase.DISCARD):
            return Decision(position.legal[0])
        stakes = Stakes(position, self.weights, position.seat)
        if phase is Phase.DISCARD:
            owed = position.view.players[position.seat].discard
            return Decision(best_discard(position.hand, owed, Search(stakes).worth))
        if position.seat != position.view.turn:
            return Decision(Trader(Search(stakes), rng).answer())
        if phase is Phase.MAIN and position.view.offers:
            return haggling.close_offer(position, Trader(Search(stakes), rng).merit)
        return Decision(self._move(stakes, rng))

    def _move(self, stakes: Stakes, rng: random.Random) -> IslandAction:
        position = stakes.position
        match position.view.phase:
            case Phase.SET_UP_SETTLEMENT:
                return Opening(stakes).settlement()
            case Phase.SET_UP_ROAD:
                return Opening(stakes).road()
            case Phase.ROLL:
                early = "knight" in position.me.playable and cards.knight_before_the_roll(stakes)
                return PlayKnight() if early else Roll()
            case Phase.ROBBER:
                return robbing.rob(Search(stakes), sample_hands(position, ROBBER_DEALS, rng))
            case Phase.FREE_ROADS:
                search = Search(stakes)
                line = search.with_free_roads(search.root, position.hand, position.view.free_roads)
                return line.first if isinstance(line.first, BuildRoad) else position.legal[0]
        return self._spend(Search(stakes), rng)

    def _spend(self, search: Search, rng: random.Random) -> IslandAction:
        line = search.best(search.root, search.stakes.position.hand)
        if line.worth >= WON:
            return line.first
        play = max(cards.plays(search), key=lambda play: play.worth, default=line)
        if play.worth > line.worth:
            return play.first
        return (Trader(search, rng).offer() if self.offers else None) or line.first
