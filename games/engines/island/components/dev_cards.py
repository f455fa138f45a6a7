"""The kinds of development card. The rules count them in lists of five, by these indexes."""

from typing import Literal, get_args

import msgspec

DevCard = Literal["knight", "victory_point", "road_building", "year_of_plenty", "monopoly"]
DEV_CARDS: tuple[DevCard, ...] = get_args(DevCard)
KNIGHT, VICTORY_POINT, ROAD_BUILDING, YEAR_OF_PLENTY, MONOPOLY = range(5)
FULL_DECK = (14, 5, 2, 2, 2)
"""Unless a layout has its own. A game's is `board.deck`."""


class DevCards(msgspec.Struct, frozen=True):
    knight: int
    victory_point: int
    road_building: int
    year_of_plenty: int
    monopoly: int

    @property
    def counts(self) -> tuple[int, ...]:
        return msgspec.structs.astuple(self)
