"""What the host may choose."""

from typing import Annotated

import msgspec

from accounts.words import translatable
from games.engines.contract import BoardChoice, Choice, OptionField, Options
from games.engines.island.components.board import HAND_LIMIT
from games.engines.island.components.layouts import LAYOUTS, Layout, LayoutName

LOWEST_TARGET, HIGHEST_TARGET = 8, 15
HIGHEST_HAND_LIMIT = 12


class IslandOptions(Options, frozen=True):
    target: Annotated[int, msgspec.Meta(ge=LOWEST_TARGET, le=HIGHEST_TARGET)] = 10
    friendly_robber: bool = False
    balanced_dice: bool = False
    layout: LayoutName = "classic"
    hand_limit: Annotated[int, msgspec.Meta(ge=HAND_LIMIT, le=HIGHEST_HAND_LIMIT)] = HAND_LIMIT
    fair_deal: bool = False

    @property
    def island(self) -> Layout:
        return LAYOUTS[self.layout]


_OFF_OR_ON = (Choice(False, translatable("Off")), Choice(True, translatable("On")))

OPTION_FIELDS = (
    OptionField(
        "layout",
        translatable("Island"),
        translatable("The large island seats five or six. On the lagoon, roads matter more."),
        tuple(
            BoardChoice(
                layout.name,
                layout.title,
                min_seats=layout.seats[0],
                max_seats=layout.seats[-1],
                minutes=layout.minutes,
                picture=f"images/boards/{layout.name}.svg",
            )
            for layout in LAYOUTS.values()
        ),
    ),
    OptionField(
        "target",
        translatable("Points to win"),
        translatable("A higher target makes a longer game."),
        tuple(Choice(points, str(points)) for points in range(LOWEST_TARGET, HIGHEST_TARGET + 1)),
    ),
    OptionField(
        "friendly_robber",
        translatable("Friendly robber"),
        translatable("The robber keeps away from opponents who show 2 points or fewer."),
        _OFF_OR_ON,
    ),
    OptionField(
        "balanced_dice",
        translatable("Balanced dice"),
        translatable("Rolls are dealt from a deck of all 36, so streaks are rare."),
        _OFF_OR_ON,
    ),
    OptionField(
        "hand_limit",
        translatable("Hand limit"),
        translatable("When a seven is rolled, anyone with more cards than this discards half."),
        tuple(Choice(cards, str(cards)) for cards in range(HAND_LIMIT, HIGHEST_HAND_LIMIT + 1)),
    ),
    OptionField(
        "fair_deal",
        translatable("Fair deal"),
        translatable("Hexes of one resource never touch, and neither do equal numbers."),
        _OFF_OR_ON,
    ),
)
