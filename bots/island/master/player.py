"""The master searches its turn with a tuned evaluation, and follows the cards that rivals hold."""

import random
from dataclasses import dataclass
from typing import Protocol

from bots.island import haggling
from bots.island.master import cards, robbing
from bots.island.master.opening import Opening
from bots.island.master.rivals import Rivals
from bots.island.master.search import WON, Search
from bots.island.master.stakes import Stakes
from bots.island.master.trading import Trader
from bots.island.master.weights import Weights
from bots.island.position import Position
from bots.island.shopping import Pile, best_discard
from games.engines.island.actions import (
    BuildRoad,
    EndTurn,
    IslandAction,
    MoveRobber,
    OfferTrade,
    PlayKnight,
    Roll,
)
from games.engines.island.state import Phase
from games.engines.sight import Decision, Sight

ROBBER_DEALS = 12


class Trading(Protocol):
    def merit(self, partner: int, give: Pile, get: Pile) -> float: ...
    def offer(self) -> OfferTrade | None: ...
    def answer(self) -> IslandAction: ...


@dataclass(frozen=True)
class Master:
    weights: Weights
    offers: bool = True
    """Without them it still answers other players' offers."""

    def __call__(self, sight: Sight, rng: random.Random) -> Decision:
        position = Position(sight)
        phase = position.view.phase
        if len(position.legal) == 1 and phase not in (Phase.MAIN, Phase.DISCARD):
            return Decision(position.legal[0])
        stakes = self.stakes(position)
        if phase is Phase.DISCARD:
            owed = position.view.players[position.seat].discard
            return Decision(best_discard(position.hand, owed, Search(stakes).worth))
        if position.seat != position.view.turn:
            return Decision(self.trader(Search(stakes), rng).answer())
        if phase is Phase.MAIN and position.view.offers:
            return haggling.close_offer(position, self.trader(Search(stakes), rng).merit)
        return Decision(self._move(stakes, rng))

    def stakes(self, position: Position) -> Stakes:
        return Stakes(position, self.weights, position.seat)

    def trader(self, search: Search, rng: random.Random) -> Trading:
        return Trader(search, rng)

    def rob(self, search: Search, rng: random.Random) -> MoveRobber:
        rivals = Rivals(search.stakes, rng, ROBBER_DEALS)
        alarms = {seat: rivals.win_chance(seat) for seat in search.stakes.others}
        return robbing.rob(search, rivals.deals, alarms)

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
                return self.rob(Search(stakes), rng)
            case Phase.FREE_ROADS:
                search = Search(stakes)
                line = search.with_free_roads(search.root, position.hand, position.view.free_roads)
                return line.first if isinstance(line.first, BuildRoad) else position.legal[0]
        return self._spend(Search(stakes), rng)

    def _spend(self, search: Search, rng: random.Random) -> IslandAction:
        hand = search.stakes.position.hand
        line = search.best(search.root, hand)
        if line.worth >= WON:
            return line.first
        play = max(cards.plays(search), key=lambda play: play.worth, default=line)
        if play.worth > line.worth:
            return play.first
        if self.offers and (offer := self.trader(search, rng).offer()):
            return offer
        if isinstance(line.first, EndTurn) and sum(hand) > search.stakes.hand_limit:
            slimming = Search(search.stakes, slimming=True)
            return slimming.best(slimming.root, hand).first
        return line.first
