"""The first lessons: the released master's moves, from games of its own."""

import random
from typing import Any

import numpy as np

from bots.arena.table import Table
from bots.railway import SPARRING
from bots.railway.grandmaster.kernels import records
from bots.railway.grandmaster.kernels.compiling import Ints, Singles, blank, layout
from bots.railway.grandmaster.kernels.mind import Choice, Mind, Network
from bots.railway.grandmaster.notation import move_of
from bots.railway.grandmaster.simulation import Simulation
from bots.railway.grandmaster.training.climbing import Climbers
from bots.railway.grandmaster.training.gradients import add_gradient, layers
from bots.railway.grandmaster.training.tables import some_table
from bots.railway.grandmaster.weights import as_network
from bots.railway.position import Position
from games.engines.railway.engine import ENGINE
from games.engines.sight import Decision, Sight

EPOCHS, BATCH, RATE = 4, 64, 6e-3
CURIOSITY = 0.02


def watch_masters(seed: str, games: int) -> Any:
    """An array of the choices in which the master's move was one of the network's options."""
    lessons, untrained = [], blank(Network)

    def watched(sight: Sight, rng: random.Random) -> Decision:
        decision = SPARRING["master-0.1.0"](sight, rng)
        if len(sight.legal) > 1 and sight.view.phase != "tunnel":
            simulation = Simulation(Position(sight))
            choice = simulation.consider(untrained)
            options = [_gist(simulation, move) for move in choice.move[: choice.options]]
            made = _gist(simulation, move_of(decision.action, sight.me.offered))
            if made in options:
                choice.chosen = options.index(made)
                lessons.append(choice)
        return decision

    for number in range(games):
        options, seats = some_table(random.Random(f"{seed} table {number}"))
        Table(ENGINE, options, [watched] * seats, f"{seed} lesson {number}").play()
    return np.array(lessons, layout(Choice))


def _gist(simulation: Simulation, move: Ints) -> tuple[int, int]:
    """The same for two cards of a colour, both halves of a double route, and any station."""
    kind, what = move[:2]
    if kind == records.FACE_UP:
        return kind, simulation.known.row[what]
    return kind, simulation.chart.link[what] if kind == records.CLAIM else what * (
        kind == records.KEEP
    )


def imitate(lessons: Any, rng: np.random.Generator) -> Singles:
    weights = rng.normal(0, 0.12, layout(Network).itemsize // 4).astype(np.float32)
    as_network(weights).mood[:] *= 0.3
    climbers, mind = Climbers(layers(as_network(weights))), blank(Mind)
    for epoch in range(EPOCHS):
        for places in np.array_split(rng.permutation(len(lessons)), len(lessons) // BATCH + 1):
            gradient = np.zeros_like(weights)
            networks = as_network(weights), as_network(gradient)
            add_gradient(*networks, mind, lessons, places, np.ones(len(places)), 0.0, CURIOSITY)
            climbers.climb(layers(networks[1]), RATE * (1 - epoch / EPOCHS))
    return weights
