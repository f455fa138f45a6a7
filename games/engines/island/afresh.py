"""Dealing again what one seat can't see: its rivals' development cards, and thefts between them."""

from functools import partial

from games.engines.chance import Chance
from games.engines.island.actions import BuyCard, MoveRobber
from games.engines.retelling import Draw, Retelling, Step, shuffled_into

# Each is tried against all the moves after it, and what was built since gives older ones away.
LATEST_THEFTS = 6


def deal_afresh(game: Retelling, chance: Chance) -> None:
    bought = [
        Draw(index, 0, step.seat, step.outcomes[0][1])
        for index, step in enumerate(game.steps)
        if isinstance(step.action, BuyCard) and step.seat != game.viewer
    ]
    unplayed = game.unspent(bought, lambda state: [each.dev_cards for each in state.players])
    game.attempt(lambda: game.redrawn(shuffled_into(game.state.deck, unplayed, chance)))

    for index, hand in _unseen_thefts(game)[-LATEST_THEFTS:]:
        game.attempt(partial(_other_theft, game, index, hand, chance))


def _unseen_thefts(game: Retelling) -> list[tuple[int, list[int]]]:
    """Each one's step, and the hand that it was from."""
    thefts = []
    for index, (step, before) in enumerate(zip(game.steps[1:], game.states(), strict=False), 1):
        victim = step.action.victim if isinstance(step.action, MoveRobber) else None
        if victim is not None and game.viewer not in (step.seat, victim):
            thefts.append((index, before.players[victim].hand.copy()))
    return thefts


def _other_theft(game: Retelling, index: int, hand: list[int], chance: Chance) -> dict[int, Step]:
    return game.redrawn([Draw(index, 0, game.steps[index].seat, chance.draw("again", hand))])
