"""Choosing a train card, given what each kind is worth."""

from collections.abc import Sequence

from bots.railway.position import Position
from games.engines.railway.actions import DrawDeck, DrawFaceUp
from games.engines.railway.components.cards import WILD

Draw = DrawFaceUp | DrawDeck


def best_draw(
    position: Position, worth: Sequence[float], odds: Sequence[float]
) -> tuple[float, Draw] | None:
    """The draw to make, and what the turn's cards should be worth. `odds` are the deck's."""
    blind = sum(chance * value for chance, value in zip(odds, worth, strict=True))
    singles: list[tuple[float, Draw]] = []
    wild = None
    for action in position.legal:
        if isinstance(action, DrawDeck):
            singles += [(blind, action)] * 2
        elif isinstance(action, DrawFaceUp) and (card := position.row[action.slot]) is not None:
            if card == WILD:
                wild = action
            else:
                singles.append((worth[card], action))

    singles.sort(key=lambda single: single[0], reverse=True)
    both = sum(value for value, _ in singles[:2])
    if wild and (not singles or worth[WILD] > both):
        return worth[WILD], wild
    return (both, singles[0][1]) if singles else None
