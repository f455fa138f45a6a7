"""The tables that it trains at."""

import random

from bots.railway.grandmaster.experience import MAPS
from games.engines.railway.map import load_map
from games.engines.railway.options import RailwayOptions

SEATS = {2: 0.22, 3: 0.08, 4: 0.6, 5: 0.07, 6: 0.03}
SWITCHED_OFF = 0.08


def some_table(rng: random.Random) -> tuple[RailwayOptions, int]:
    """Its options and seats."""
    [name] = rng.choices(list(MAPS), list(MAPS.values()))
    [seats] = rng.choices(list(SEATS), list(SEATS.values()))
    tunnels, stations = (rng.random() > SWITCHED_OFF for _ in range(2))
    options = RailwayOptions("race" if rng.random() < 0.5 else "classic", name, tunnels, stations)
    return options, min(seats, load_map(name).seats[1])
