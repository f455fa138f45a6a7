"""The records in which the player thinks."""

from typing import Annotated as Sized

from bots.railway.grandmaster.kernels.compiling import Floats, Ints, Singles, kernel
from bots.railway.grandmaster.kernels.records import (
    CITIES,
    GREY,
    KINDS,
    PASS,
    ROUTES,
    SEATS,
    STATIONS,
)
from games.engines.railway.map import LONGEST_ROUTE, limits
from games.engines.railway.rules.tunnels import REVEALED

MOST_WANTED = 12
MOST_HOPS = limits.MOST_ROUTES_OWNED + STATIONS
MOST_OPTIONS = 28
CONTEXT, FEATURES, WIDTH = 64, 32, 64
LARGEST_FEATURE = 4.0
"""On a map with far larger numbers than it has met, the network is not told how much larger."""


class Mind:
    """Working space, in which nothing outlasts a turn."""

    # Searches.
    cost: Sized[Floats, ROUTES]
    distance: Sized[Floats, CITIES]
    via: Sized[Ints, CITIES]
    frontier: Sized[Ints, CITIES]
    rank: Sized[Ints, CITIES]
    trail: Sized[Ints, ROUTES + 1, 3]
    merged: Sized[Ints, STATIONS, 3]
    revealed: Sized[Ints, REVEALED]
    gain: Sized[Floats, ROUTES]

    # The outlook.
    threat: Sized[Floats, ROUTES]
    damage: Sized[Floats, ROUTES]
    odds: Sized[Floats, KINDS]
    horizon: float
    """The turns that it can expect, this one included."""
    nearest: int
    """The rival who should finish first."""
    best_rival: float
    rivals_longest: int

    # The plan.
    wants: int
    wanted: Sized[Ints, MOST_WANTED]
    hops: Sized[Ints, MOST_WANTED]
    path: Sized[Ints, MOST_WANTED, MOST_HOPS]
    price: Sized[Floats, ROUTES]
    pick: Sized[Ints, ROUTES]
    use: Sized[Ints, ROUTES]
    planned: int
    plan: Sized[Ints, ROUTES]
    stations: int
    site: Sized[Ints, STATIONS, 2]
    trains: int
    route_points: int
    ticket_points: int
    tunnels: int
    risk: float
    turns: float
    worth: float
    strained: int
    network: Sized[Ints, ROUTES]
    reach: Sized[Ints, CITIES]
    longest: int

    # The cards set aside for it.
    spare: Sized[Ints, KINDS]
    short: Sized[Ints, KINDS]
    paid_in: Sized[Ints, ROUTES]
    reserved: Sized[Ints, ROUTES]
    ferry_wilds: int
    missing: int
    grey_start: int

    # Routes outside it.
    best_worth: Sized[Floats, GREY + 1, LONGEST_ROUTE + 1]
    best_buy: Sized[Ints, LONGEST_ROUTE + 1]
    best_bargain: Sized[Floats, LONGEST_ROUTE + 1]
    pace: Sized[Floats, KINDS, 3]

    # The network's layers.
    summary: Sized[Singles, WIDTH]
    mood: Sized[Singles, 2 * WIDTH]
    hidden: Sized[Singles, MOST_OPTIONS, WIDTH]
    back: Sized[Singles, WIDTH]
    back_mood: Sized[Singles, 2 * WIDTH]


class Choice:
    """A position and its likeliest moves, as numbers for the network."""

    seat: int
    options: int
    chosen: int
    move: Sized[Ints, MOST_OPTIONS, 4]
    score: Sized[Floats, MOST_OPTIONS]
    latest: Sized[Ints, SEATS]
    """In training, where each seat's last choice is kept."""
    context: Sized[Singles, CONTEXT]
    features: Sized[Singles, MOST_OPTIONS, FEATURES]


class Network:
    summary: Sized[Singles, CONTEXT, WIDTH]
    mood: Sized[Singles, WIDTH, 2 * WIDTH]
    hidden: Sized[Singles, PASS + 1, FEATURES, WIDTH]
    score: Sized[Singles, PASS + 1, WIDTH]


@kernel
def put(target: Singles, first: int, values: tuple[float, ...]) -> None:
    for index in range(len(values)):
        target[first + index] = min(LARGEST_FEATURE, max(-LARGEST_FEATURE, values[index]))


@kernel
def add_option(choice: Choice, kind: int, what: int, color: int, wilds: int) -> int:
    """Gives its place. One too many takes the place of the last. Its last feature is always 1."""
    option = min(choice.options, MOST_OPTIONS - 1)
    choice.options = option + 1
    move = choice.move[option]
    move[0], move[1], move[2], move[3] = kind, what, color, wilds
    for index in range(FEATURES):
        choice.features[option, index] = index == FEATURES - 1
    return option


@kernel
def squash(value: float) -> float:
    """From -1 to 1."""
    return float(value / (1.0 + value * value) ** 0.5)
