"""The network that scores moves.

The context passes through one layer to give a mood, which both shifts and weighs a layer over each
move's own features. So a move costs only that one layer, and the same feature can count for much
in one position and nothing in another.
"""

import math

import numpy as np

from bots.railway.grandmaster.kernels.compiling import Singles, kernel
from bots.railway.grandmaster.kernels.mind import CONTEXT, FEATURES, WIDTH, Choice, Mind, Network


@kernel
def add_scaled(target: Singles, source: Singles, factor: float | np.float32) -> None:
    if factor:
        for index in range(len(target)):
            target[index] += source[index] * factor


@kernel
def dot(left: Singles, right: Singles) -> float:
    product = left[0] * right[0]
    for index in range(1, len(left)):
        product += left[index] * right[index]
    return float(product)


@kernel
def score_options(network: Network, mind: Mind, choice: Choice) -> None:
    """Leaves in `choice.score` the chance that it gives to each."""
    mind.summary[:] = 0
    for index in range(CONTEXT):
        add_scaled(mind.summary[:], network.summary[index], choice.context[index])
    mind.mood[:] = 0
    for index in range(WIDTH):
        if mind.summary[index] > 0:
            add_scaled(mind.mood[:], network.mood[index], mind.summary[index])
    best, whole = -1e9, 0.0
    for option in range(choice.options):
        choice.score[option] = _score(network, mind, choice, option)
        best = max(best, choice.score[option])
    for option in range(choice.options):
        choice.score[option] = math.exp(max(-30.0, choice.score[option] - best))
        whole += choice.score[option]
    for option in range(choice.options):
        choice.score[option] /= whole


@kernel
def _score(network: Network, mind: Mind, choice: Choice, option: int) -> float:
    kind, hidden = choice.move[option, 0], mind.hidden[option]
    for index in range(WIDTH):
        hidden[index] = mind.mood[index]
    for index in range(FEATURES):
        add_scaled(hidden, network.hidden[kind, index], choice.features[option, index])
    for index in range(WIDTH):
        hidden[index] *= hidden[index] > 0
    return dot(hidden, network.score[kind]) + dot(hidden, mind.mood[WIDTH:])
