"""The colours that players wear. Each goes with an emblem, in `static/js/shell/emblems.js`."""

from collections.abc import Sequence
from typing import Literal, get_args

Color = Literal["teal", "pink", "navy", "lime", "brown", "aqua"]
COLORS: tuple[Color, ...] = get_args(Color)


def worn(chosen: Sequence[Color | None]) -> list[Color | None]:
    """For each seat in turn order: its choice, or else the colour of its place in that order, or
    the first that is spare if someone chose that one. None once there are no more."""
    colors = list(chosen)
    for seat, usual in enumerate(COLORS[: len(colors)]):
        if colors[seat] is None and usual not in chosen:
            colors[seat] = usual
    spare = (color for color in COLORS if color not in colors)
    return [color or next(spare, None) for color in colors]
