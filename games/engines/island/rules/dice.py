"""The roll that opens a turn."""

from games.engines.chance import Chance
from games.engines.contract import Event
from games.engines.island.actions import Roll
from games.engines.island.events import Rolled
from games.engines.island.rules import production, robber
from games.engines.island.state import Phase, State

THROWS = tuple(10 * first + second for first in range(1, 7) for second in range(1, 7))
"""The 36 outcomes, as they are recorded: 34 is a three and a four."""
RESHUFFLE_AT = 12


def _throw(state: State, chance: Chance) -> int:
    if not state.options.balanced_dice:
        return chance.choose("dice", THROWS)
    deck = state.dice_deck if len(state.dice_deck) > RESHUFFLE_AT else THROWS
    throw = chance.choose("dice", deck)
    state.dice_deck = tuple(other for other in deck if other != throw)
    return throw


def roll(state: State, seat: int, action: Roll, chance: Chance) -> list[Event]:
    dice = state.dice = divmod(_throw(state, chance), 10)
    total = dice[0] + dice[1]
    state.rolls[total - 2] += 1
    state.rolled = True
    if total == 7:
        return [Rolled(seat, dice, total), *robber.demand_discards(state)]
    state.phase = Phase.MAIN
    return [Rolled(seat, dice, total), production.produce(state, total)]
