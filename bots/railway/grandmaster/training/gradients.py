"""Which way to change the network's weights, by back-propagation."""

import math
from collections.abc import Sequence

import numpy as np

from bots.railway.grandmaster.kernels.compiling import Floats, Ints, Singles, entry, kernel
from bots.railway.grandmaster.kernels.mind import CONTEXT, FEATURES, WIDTH, Choice, Mind, Network
from bots.railway.grandmaster.kernels.network import add_scaled, dot, score_options


def layers(network: Network) -> list[Singles]:
    return [network.summary, network.mood, network.score, *network.hidden]


@entry
def add_gradient(
    network: Network,
    gradient: Network,
    mind: Mind,
    choices: Sequence[Choice],
    places: Ints,
    advantages: Floats,
    entropy: float,
    curiosity: float,
) -> None:
    """Toward each chosen move by its advantage. `entropy` rewards doubt, and `curiosity` keeps
    every move from being ruled out altogether."""
    for index in range(len(places)):
        choice = choices[places[index]]
        score_options(network, mind, choice)
        doubt = 0.0
        for option in range(choice.options):
            doubt -= choice.score[option] * math.log(choice.score[option])
        mind.back_mood[:] = 0
        for option in range(choice.options):
            chance = choice.score[option]
            slope = advantages[index] * ((option == choice.chosen) - chance)
            slope -= entropy * chance * (math.log(chance) + doubt)
            slope += curiosity * (1 / choice.options - chance)
            _back_from_option(network, gradient, mind, choice, option, np.float32(slope))
        _back_from_mood(network, gradient, mind, choice)


@kernel
def _back_from_option(
    network: Network, gradient: Network, mind: Mind, choice: Choice, option: int, slope: np.float32
) -> None:
    kind, hidden = choice.move[option, 0], mind.hidden[option]
    add_scaled(gradient.score[kind], hidden, slope)
    add_scaled(mind.back_mood[WIDTH:], hidden, slope)
    for index in range(WIDTH):
        weight = network.score[kind, index] + mind.mood[WIDTH + index]
        mind.back[index] = slope * weight * (hidden[index] > 0)
    add_scaled(mind.back_mood[:WIDTH], mind.back[:], np.float32(1))
    for index in range(FEATURES):
        add_scaled(gradient.hidden[kind, index], mind.back[:], choice.features[option, index])


@kernel
def _back_from_mood(network: Network, gradient: Network, mind: Mind, choice: Choice) -> None:
    for index in range(WIDTH):
        mind.back[index] = 0
        if mind.summary[index] > 0:
            add_scaled(gradient.mood[index], mind.back_mood[:], mind.summary[index])
            mind.back[index] = dot(network.mood[index], mind.back_mood[:])
    for index in range(CONTEXT):
        add_scaled(gradient.summary[index], mind.back[:], choice.context[index])
