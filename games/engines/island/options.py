"""What the host may choose."""

from typing import Annotated

import msgspec

from accounts.words import translatable
from games.engines.contract import Choice, OptionField, Options

LOWEST_TARGET, HIGHEST_TARGET = 8, 15


class IslandOptions(Options, frozen=True):
    target: Annotated[int, msgspec.Meta(ge=LOWEST_TARGET, le=HIGHEST_TARGET)] = 10
    friendly_robber: bool = False
    balanced_dice: bool = False


_OFF_OR_ON = (Choice(False, translatable("Off")), Choice(True, translatable("On")))

OPTION_FIELDS = (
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
)
