"""What corners and buildings produce, in pips: cards in 36 rolls."""

from functools import lru_cache

from bots.island.shopping import Pile, plus
from games.engines.island.components.board import BANK_RATE, Board
from games.engines.island.components.resources import RESOURCES
from games.engines.island.rules.bank_trade import best_rates
from games.engines.island.state import NONE_OF_EACH, Player
from games.engines.masks import Mask, members


class Land:
    def __init__(self, board: Board) -> None:
        self.yields: list[Pile] = [
            tuple(
                sum(board.hexes[h].pips for h in corner.hexes if board.hexes[h].resource == name)
                for name in RESOURCES
            )
            for corner in board.vertices
        ]
        self._corners = board.geometry.hex_masks
        self._ports = {
            vertex: rates
            for vertex in board.geometry.vertices
            if min(rates := best_rates(board, 1 << vertex)) < BANK_RATE
        }

    def production(self, settlements: Mask, cities: Mask = 0) -> Pile:
        total: Pile = NONE_OF_EACH
        for vertex in members(settlements) + members(cities) * 2:
            total = plus(total, self.yields[vertex])
        return total

    def rates_with(self, rates: Pile, vertex: int) -> Pile:
        """A player's bank rates once they have built on this corner."""
        return tuple(map(min, rates, self._ports[vertex])) if vertex in self._ports else rates

    def share_of(self, player: Player, h: int) -> int:
        """How many cards a hex pays the player when its number comes up."""
        settlements, cities = (
            player.settlements & self._corners[h],
            player.cities & self._corners[h],
        )
        return settlements.bit_count() + 2 * cities.bit_count()


land_of = lru_cache(maxsize=32)(Land)
