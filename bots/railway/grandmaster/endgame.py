"""The last rounds, in which the network's best moves are played out in guesses at what is hidden.

Every move is tried in the same guess with the same draws, so only the differences are compared.
"""

import math
import random
from statistics import fmean

from bots.railway.grandmaster.hidden import Guesser
from bots.railway.grandmaster.kernels.compiling import Floats
from bots.railway.grandmaster.kernels.mind import Choice, Network
from bots.railway.grandmaster.kernels.records import BLIND, NONE, SECOND_DRAW
from bots.railway.grandmaster.kernels.supply import MODULUS
from bots.railway.grandmaster.simulation import Simulation

LAST_TURNS = 2.5
LAST_TRAINS = 6
GOOD_ROUTE = 7
"""In points."""
WORK = 3000
"""For one decision at full effort, in moves played out."""
WORK_OF_A_GUESS = 20
USUAL_ROUTES = 130
"""On a map with more, each move costs more, so fewer are played."""
MOST_GUESSES, GUESSES_AT_A_TIME = 60, 6
MOST_CHALLENGERS = 3
LEAST_CHANCE = 0.02
PROOF = 1.3
"""The standard errors by which a move must beat the network's own."""
HOPE = 0.3
"""The standard errors by which it may trail, and still be tried further."""
CLOSE_MARGIN = 4
WORTH_OF_A_POINT = 0.002


def has_begun(simulation: Simulation) -> bool:
    """Ask just after the move was considered, while the mind still holds its plan."""
    game, mind, seat = simulation.known, simulation.mind, simulation.position.seat
    if game.phase == SECOND_DRAW:
        return False
    net_score = simulation.position.me.net_score
    reaches_target = (
        net_score is not None
        and mind.turns <= LAST_TURNS
        and net_score + 2 * game.owed[seat] + max(mind.route_points, GOOD_ROUTE)
        >= simulation.chart.target
    )
    return bool(mind.horizon <= LAST_TURNS or game.trains[seat] <= LAST_TRAINS or reaches_target)


def best_option(
    simulation: Simulation, network: Network, choice: Choice, rng: random.Random
) -> int:
    gains: dict[int, list[float]] = {option: [] for option in _challengers(simulation, choice)}
    if not gains:
        return choice.chosen
    position = simulation.position
    guesser = Guesser(position)
    work = WORK * position.sight.effort * min(1, USUAL_ROUTES / len(position.track.routes))
    for guesses in range(1, MOST_GUESSES + 1):
        world, dice = simulation.world(guesser.guess(rng)), rng.randrange(1, MODULUS)
        worths = {}
        for option in (choice.chosen, *gains):
            merits, moves = simulation.play_out(world, network, dice, choice.move[option])
            worths[option], work = _worth(merits, position.seat), work - moves - 1
        for option, gained in gains.items():
            gained.append(worths[option] - worths[choice.chosen])
        if guesses % GUESSES_AT_A_TIME == 0:
            gains = {
                option: gained for option, gained in gains.items() if _at_least(gained, -HOPE) > 0
            }
        work -= WORK_OF_A_GUESS
        if work <= 0 or not gains:
            break
    proven = [option for option, gained in gains.items() if _at_least(gained, PROOF) > 0]
    return max(proven, key=lambda option: fmean(gains[option]), default=choice.chosen)


def _challengers(simulation: Simulation, choice: Choice) -> list[int]:
    """The next best moves, with one draw at most. In the last turn a draw is worth nothing, and
    play-outs are so short that even an unlikely move can be tried."""
    ranked = sorted(range(choice.options), key=lambda option: -choice.score[option])
    draws = [option for option in ranked if choice.move[option, 0] <= BLIND]
    last_turn = simulation.known.last_seat != NONE
    return [
        option
        for option in ranked
        if option != choice.chosen
        and option not in draws[1:]
        and (last_turn or choice.score[option] >= LEAST_CHANCE)
    ][:MOST_CHALLENGERS]


def _worth(merits: Floats, seat: int) -> float:
    """About the chance of winning, since the guess may be some points out."""
    scores = merits.tolist()
    margin = scores.pop(seat) - max(scores)
    return float(math.tanh(margin / CLOSE_MARGIN) / 2 + WORTH_OF_A_POINT * margin)


def _at_least(gains: list[float], errors: float) -> float:
    """Their mean, less so many of its standard errors. A few guesses prove nothing."""
    if len(gains) < GUESSES_AT_A_TIME / 2:
        return 0.0
    mean = fmean(gains)
    variance = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
    return mean - errors * math.sqrt(variance / len(gains))
