"""How many of the offers that Island hints suggest are taken, by three bots of each level.

One seat follows every hint through whole games, and then, for comparison, plays as the expert bot.
"""

import argparse
import random

from msgspec.structs import replace

from bots import catalog
from bots.arena.table import Table
from games.engines.island.engine import ENGINE
from games.engines.island.events import TradeAnswered, TradeOffered
from games.engines.island.options import IslandOptions
from games.engines.sight import Decision, Sight


def hint(sight: Sight, rng: random.Random) -> Decision:
    return catalog.decide("expert", replace(sight, for_hint=True), rng)


def offers(player: catalog.Strategy, level: str, seed: int) -> tuple[int, int, bool]:
    """In one game: those that were accepted as they stood, all that were made, and if it won."""
    seat, strategies = seed % 4, [catalog.strategy("island", level)] * 4
    strategies[seat] = player
    table = Table(ENGINE, IslandOptions(), strategies, f"hints {seed}").play()
    events = table.sight(seat).events
    made = {e.offer for e in events if isinstance(e, TradeOffered) and e.seat == seat}
    accepted = {e.offer for e in events if isinstance(e, TradeAnswered) and e.accept}
    return len(made & accepted), len(made), table.state.winner == seat


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.hints", description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="for each row")
    parser.add_argument("--seed", type=int, default=1000)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    print("| Against | Played by | Offers a game | Accepted | Games won |")
    for level in catalog.levels("island"):
        for name, player in (("hints", hint), ("expert", catalog.strategy("island", "expert"))):
            games = [offers(player, level, seed) for seed in seeds]
            accepted, made, won = map(sum, zip(*games, strict=True))
            figures = f"{made / len(games):.1f} | {accepted / max(1, made):.0%} | {won}"
            print(f"| {level} | {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
