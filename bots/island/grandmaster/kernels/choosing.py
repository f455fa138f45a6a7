"""The move of the seat whose turn it is, once set-up is over, with every card face up."""

from bots.island.grandmaster.kernels.compiling import entry, kernel, overwrite
from bots.island.grandmaster.kernels.mind import Mind
from bots.island.grandmaster.kernels.moves import CARD_BITS, NO_MOVE, PLAY, ROLL, move_of
from bots.island.grandmaster.kernels.network import glance
from bots.island.grandmaster.kernels.records import (
    FREE_PAVING,
    OVER,
    ROBBING,
    ROLLING,
    SPENDING,
    Game,
)
from bots.island.grandmaster.kernels.rules import OUTCOMES, apply, may_play, odds, total
from bots.island.grandmaster.kernels.sevens import best_robbery
from bots.island.grandmaster.kernels.spending import spend
from games.engines.island.components.dev_cards import KNIGHT, MONOPOLY, YEAR_OF_PLENTY

CARD_PLAYS = 5**3
"""A kind of card, and two resources that it may name."""


@entry
def worth(mind: Mind, game: Game, move: int, seat: int) -> float:
    """A seat's chance of winning after a move, with the rest of the turn played well."""
    island, trial, sequel, chance = mind.island, mind.trial, mind.sequel, 0.0
    overwrite(trial, game)
    if move == PLAY + KNIGHT:
        apply(island, trial, move, 0)
        if trial.phase == OVER:
            return 1.0 if seat == trial.winner else 0.0
        move = best_robbery(mind, trial)
    for outcome in range(OUTCOMES):
        likely = odds(trial, move, outcome)
        if likely > 0:
            overwrite(sequel, trial)
            apply(island, sequel, move, outcome)
            spending = sequel.phase == SPENDING or sequel.phase == FREE_PAVING
            if spending and sequel.rolled and sequel.turn == game.turn:
                spend(mind, sequel)
            else:
                glance(mind, sequel, True)
            chance += likely * mind.chances[seat]
    return chance


@kernel
def card_play(mind: Mind, game: Game, way: int) -> int:
    """One of the `CARD_PLAYS` ways to play a development card, or NO_MOVE if it isn't open."""
    card, a, b = way // 25, way // 5 % 5, way % 5
    if card == YEAR_OF_PLENTY:
        named = (1 << CARD_BITS * a) + (1 << CARD_BITS * b)
        stocked = a <= b and min(game.bank[a], game.bank[b]) > (a == b)
    else:
        named = b
        stocked = a == 0 and (b == 0 or card == MONOPOLY)
    return (
        move_of(PLAY + card, 0, named) if stocked and may_play(mind.island, game, card) else NO_MOVE
    )


@entry
def choose(mind: Mind, game: Game) -> int:
    island, seat = mind.island, game.turn
    if game.phase == ROBBING:
        return best_robbery(mind, game)
    if game.phase == ROLLING:
        # Otherwise a knight waits, to see the roll and to keep its loot safe from a seven.
        blocked = game.share[seat, game.robber] * island.pips[game.robber] > 1
        safe = total(game.hand[seat]) != island.hand_limit
        return PLAY + KNIGHT if blocked and safe and may_play(island, game, KNIGHT) else ROLL
    move = spend(mind, game)
    best = mind.chances[seat]
    for way in range(CARD_PLAYS if total(game.cards[seat]) and not game.card_played else 0):
        play = card_play(mind, game, way)
        if play != NO_MOVE:
            chance = worth(mind, game, play, seat)
            if chance > best:
                best, move = chance, play
    return move
