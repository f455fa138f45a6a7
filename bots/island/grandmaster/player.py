"""The grandmaster's decisions, each the best on average over some guesses at the hidden cards."""

import importlib
import random
from collections.abc import Sequence

from bots.island import haggling
from bots.island.grandmaster.hidden import sample_states
from bots.island.grandmaster.judging import Judge
from bots.island.grandmaster.overdue import overdue_builds
from bots.island.grandmaster.swaps import swaps
from bots.island.grandmaster.trading import GREEDY_SIZES, SIZES, Trader
from bots.island.position import Position
from games.engines.chance import RandomChance
from games.engines.island import actions, events
from games.engines.island.actions import IslandAction
from games.engines.island.options import IslandOptions
from games.engines.island.rules.turns import new_game
from games.engines.island.state import Phase
from games.engines.sight import Decision, Sight

GUESSES, GUESSES_FOR_TRADES = 6, 3
"""At full effort."""
WINNING = 0.99

_CARDS = (
    actions.PlayKnight,
    actions.PlayMonopoly,
    actions.PlayRoadBuilding,
    actions.PlayYearOfPlenty,
)
_SPENT = (events.RoadBuilt, events.SettlementBuilt, events.CityBuilt, events.BankTraded)


def warm_up() -> None:
    """Importing this module has compiled every kernel. The first call of one has costs too."""
    importlib.import_module("numpy.ma")  # numba asks for it when it first meets an array.
    swaps(*SIZES, *GREEDY_SIZES)
    scene = new_game(IslandOptions(), 2, RandomChance(random.Random(0)))
    Judge([scene], random.Random(0)).chances()


def decide(sight: Sight, rng: random.Random) -> Decision:
    position = Position(sight)
    view = position.view
    may_offer = haggling.may_offer(position) and not _has_begun_to_spend(position)
    answering = view.phase is not Phase.DISCARD and position.seat != view.turn
    # The legal actions list no offer, no counter, and only one way to discard.
    may_name = answering and haggling.offer_to_answer(position).any_card
    if len(position.legal) == 1 and not (may_offer or may_name or view.phase is Phase.DISCARD):
        return Decision(position.legal[0])

    def judge(guesses: int) -> Judge:
        states = sample_states(position, max(1, round(guesses * sight.effort)), rng)
        return Judge(states, rng, sight.options.friendly_robber, sight.effort)

    if answering:
        return Decision(Trader(position, judge(GUESSES_FOR_TRADES), rng).answer())
    if view.phase is Phase.MAIN and view.offers:
        return haggling.close_offer(
            position, Trader(position, judge(GUESSES_FOR_TRADES), rng).merit
        )
    opinion = judge(GUESSES)
    action = _best(position, opinion)
    if may_offer and not isinstance(action, _CARDS):
        action = Trader(position, opinion, rng).offer() or action
    return Decision(action)


def _has_begun_to_spend(position: Position) -> bool:
    """It looked for trades before it began, with the whole turn in view."""
    return bool(position.events) and isinstance(position.events[-1], _SPENT)


def _best(position: Position, judge: Judge) -> IslandAction:
    choices = [*judge.favourites(position.seat), *_also_worth_a_look(position)]
    best = _best_of(position, judge, choices)
    overdue = overdue_builds(position, best)
    if overdue and judge.worth(position.seat, best) < WINNING:
        return _best_of(position, judge, overdue)
    return best


def _best_of(position: Position, judge: Judge, found: Sequence[IslandAction]) -> IslandAction:
    choices = list(dict.fromkeys(found))
    if len(choices) == 1 or position.view.phase is Phase.ROLL:
        return choices[0]
    return max(choices, key=lambda action: judge.worth(position.seat, action))


def _also_worth_a_look(position: Position) -> list[IslandAction]:
    """Moves whose worth lies in the rest of the turn, which the favourites only estimate."""
    if position.view.phase is Phase.SET_UP_ROAD:
        return list(position.legal)

    def harm(move: actions.MoveRobber) -> int:
        players, land = position.state.players, position.land
        share = land.share_of(players[move.victim or 0], move.hex)
        own = land.share_of(position.player, move.hex)
        return (share - 2 * own) * position.board.hexes[move.hex].pips

    robberies = sorted(position.choices(actions.MoveRobber), key=harm)
    by_victim = {move.victim: move for move in robberies if move.victim is not None}
    return [*by_victim.values(), *position.choices(actions.BuyCard)]
