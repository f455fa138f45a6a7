"""Random play, in actions per second, beside catanatron's. Run it with `make bench-engines`."""

import importlib
import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from games.engines.catalog import engines
from games.engines.chance import RandomChance
from games.engines.contract import AnyEngine

ROUNDS = 5
SECONDS = 3
SEATS = 4
MOST_MOVES = 20_000


def our_game(engine: AnyEngine, seed: int) -> int:
    rng = random.Random(seed)
    chance = RandomChance(rng)
    state = engine.set_up(engine.options_type(), SEATS, chance)
    moves = 0
    while moves < MOST_MOVES and (awaited := engine.awaited(state)):
        seat = awaited[0]
        engine.apply(state, seat, rng.choice(engine.legal(state, seat)), chance)
        moves += 1
    return moves


def peer_game(seed: int) -> int:
    peer = importlib.import_module("catanatron")
    game = peer.Game([peer.RandomPlayer(colour) for colour in peer.Color], seed=seed + 1)
    game.play()
    return len(game.state.actions)


def rate(play: Callable[[int], int]) -> float:
    """Whole games, set-up included, over this process's CPU time."""
    began, actions, seed = time.process_time(), 0, 0
    while (seconds := time.process_time() - began) < SECONDS:
        actions += play(seed)
        seed += 1
    return actions / seconds


def main() -> None:
    players: dict[str, Callable[[int], int]] = {"catanatron 3.2.1": peer_game}
    players |= {engine.title: partial(our_game, engine) for engine in engines().values()}
    rounds = [[rate(play) for play in players.values()] for _ in range(ROUNDS)]
    print("| Engine | Actions/s | Ratio (lowest to highest round) |\n|---|---|---|")
    for index, name in enumerate(players):
        ratios = [each[index] / each[0] for each in rounds]
        spread = f"{median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"| {name} | {median(each[index] for each in rounds):,.0f} | {spread} |")


if __name__ == "__main__":
    main()
