"""Learning to win, by the policy gradient: moves that beat the critic's estimate grow likelier."""

import random
from typing import Any

import numpy as np

from bots.railway.grandmaster.hidden import Hidden
from bots.railway.grandmaster.kernels.compiling import Floats, Singles, blank, layout
from bots.railway.grandmaster.kernels.mind import Choice, Mind
from bots.railway.grandmaster.kernels.records import NONE
from bots.railway.grandmaster.kernels.supply import MODULUS
from bots.railway.grandmaster.simulation import Simulation
from bots.railway.grandmaster.training.climbing import Climbers
from bots.railway.grandmaster.training.critic import Critic, inputs_of
from bots.railway.grandmaster.training.gradients import add_gradient, layers
from bots.railway.grandmaster.training.practice import look_ahead, practise
from bots.railway.grandmaster.training.tables import some_table
from bots.railway.grandmaster.weights import as_network
from bots.railway.position import Position
from games.engines.chance import RandomChance
from games.engines.railway.engine import ENGINE
from games.engines.railway.map import Board
from games.engines.railway.options import named_board
from games.engines.railway.rules.set_up import new_game
from games.engines.sight import Sight

GAMES_IN_A_ROUND = 16
MOST_MOVES = 600 * GAMES_IN_A_ROUND
MIMICS = 0.2
"""The share of seats that keep playing as the network first learned to, like masters."""
CRITICS_HEAD_START = 25
RATE, CRITICS_RATE, ROUNDS_TO_HALVE = 2e-3, 1.5e-3, 1000
TRUST = 0.15
"""In the critic's next estimate, against all that came after it: 1 - λ."""
ENTROPY, CURIOSITY = 0.01, 0.002
AVERAGED_ROUNDS = 150


def rewards(merits: Floats) -> Floats:
    """Winning counts most, but the margins say more of how well a seat played."""
    order = np.sort(merits)
    best_rival = np.where(merits == order[-1], order[-2], order[-1])
    over_the_rest = merits - (merits.sum() - merits) / (len(merits) - 1)
    margin = merits - best_rival
    return np.asarray(
        np.tanh(margin / 4) / 3 + np.tanh(margin / 25) / 2 + np.tanh(over_the_rest / 50) / 2
    )


class SelfPlay:
    def __init__(self, mimic: Singles, seed: str, rng: np.random.Generator) -> None:
        self.mimic, self.seed, self.rounds = mimic, seed, 0
        self.weights, self.critic = mimic.copy(), Critic(rng)
        self.climbers = Climbers(layers(as_network(self.weights)))
        self.average = mimic.copy()
        """Of the latest weights, which plays better than any one of them."""
        self._choices: Any = np.zeros(MOST_MOVES, layout(Choice))

    def play_round(self, board: Board | None = None) -> None:
        """On the shipped maps, unless a board is given."""
        self.rounds += 1
        returns, learning = np.zeros(MOST_MOVES), np.zeros(MOST_MOVES, bool)
        following, seats, end = np.full(MOST_MOVES, NONE), self._choices["seat"], 0
        for number in range(GAMES_IN_A_ROUND):
            first = end
            end, mimics, merits = self._play(
                random.Random(f"{self.seed} {self.rounds} {number}"), first, board
            )
            for seat, reward in enumerate(rewards(merits)):
                places = first + np.flatnonzero(seats[first:end] == seat)
                following[places[:-1]], returns[places] = places[1:], reward
                learning[places] = not mimics >> seat & 1

        choices, returns, places = self._choices[:end], returns[:end], np.flatnonzero(learning)
        inputs = inputs_of(choices["context"].copy(), choices["latest"].copy(), seats[:end])
        values = self.critic.values(inputs)
        look_ahead(returns, values, following, TRUST)
        pace = 1 / (1 + self.rounds / ROUNDS_TO_HALVE)
        self.critic.learn(inputs[places], returns[places], CRITICS_RATE * pace)
        if self.rounds > CRITICS_HEAD_START:
            self._improve(places, (returns - values)[places], pace)

    def _play(self, rng: random.Random, first: int, board: Board | None) -> tuple[int, int, Floats]:
        options, seats = some_table(rng)
        state = new_game(board or named_board(options), options.mode, seats, RandomChance(rng))
        simulation = Simulation(Position(Sight.of(ENGINE, options, state, 0, ())))
        game, merits = simulation.world(Hidden.of(state)), np.zeros(seats)
        game.dice = rng.randrange(1, MODULUS)
        mimics = sum((rng.random() < MIMICS) << seat for seat in range(seats))
        mimics &= ~(1 << rng.randrange(seats))
        networks = as_network(self.weights), as_network(self.mimic)
        table = simulation.chart, game, simulation.mind
        return practise(*table, *networks, mimics, self._choices, first, merits), mimics, merits

    def _improve(self, places: Any, advantages: Floats, pace: float) -> None:
        weights, gradient = self.weights, np.zeros_like(self.weights)
        advantages = (advantages - advantages.mean()) / advantages.std()
        networks = as_network(weights), as_network(gradient)
        doubts = ENTROPY * pace, CURIOSITY * pace
        add_gradient(*networks, blank(Mind), self._choices, places, advantages, *doubts)
        self.climbers.climb(layers(networks[1]), RATE * pace)
        self.average += (weights - self.average) / min(AVERAGED_ROUNDS, 1 + self.rounds / 8)
