"""The grandmaster's strategy. `bots.compiled` imports this where the level is first needed."""

import random

from bots.railway.grandmaster import endgame, experience
from bots.railway.grandmaster.hidden import Hidden
from bots.railway.grandmaster.kernels.records import PASS
from bots.railway.grandmaster.notation import action_of
from bots.railway.grandmaster.simulation import Simulation
from bots.railway.grandmaster.weights import OTHER_MAPS, SHIPPED_MAPS, trained
from bots.railway.master.player import Master
from bots.railway.master.weights import tuned
from bots.railway.position import Position
from games.engines.chance import RandomChance
from games.engines.railway.engine import ENGINE
from games.engines.railway.options import RailwayOptions
from games.engines.sight import Decision, Sight

MASTER = Master(tuned())


def decide(sight: Sight, rng: random.Random) -> Decision:
    if len(sight.legal) == 1 or sight.view.phase == "tunnel":
        return Decision(sight.legal[0])  # Paying is listed first, and beats a wasted turn.
    position = Position(sight)
    if experience.is_outlandish(position.track):
        return MASTER(sight, rng)
    network = trained(SHIPPED_MAPS if experience.is_familiar(position.track) else OTHER_MAPS)
    simulation = Simulation(position)
    choice = simulation.consider(network)
    if choice.move[choice.options - 1, 0] == PASS:
        # With no card to draw and nothing to build, the network is out of its experience.
        choice.chosen = choice.options - 1
    option = choice.chosen
    if endgame.has_begun(simulation):
        option = endgame.best_option(simulation, network, choice, rng)
    return Decision(action_of(position, choice.move[option]))


def warm_up() -> None:
    """Every board and table has the same records, so one game compiles all."""
    options = RailwayOptions()
    state = ENGINE.set_up(options, 2, RandomChance(random.Random(0)))
    simulation = Simulation(Position(Sight.of(ENGINE, options, state, 0, ())))
    first = simulation.consider(trained()).move[0]
    simulation.play_out(simulation.world(Hidden.of(state)), trained(), 1, first)
