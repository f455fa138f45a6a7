"""How many offers three Island bots put to a person in a game, and how many of those suit them.

A bot plays the person's seat. One that is `unwilling` plays as an expert and refuses everything.
"""

import argparse
import random
from typing import NamedTuple

from msgspec.structs import replace

from bots.arena.entrants import entrant
from bots.arena.table import Table
from bots.catalog import Strategy
from games.engines.island.actions import AnswerTrade
from games.engines.island.engine import ENGINE
from games.engines.island.events import TradeAnswered, TradeOffered
from games.engines.island.options import IslandOptions
from games.engines.sight import Decision, Sight

SEATS = 4


class Offers(NamedTuple):
    made: int
    asked: int
    """Of the person, as are the rest."""
    accepted: int
    one_sided: int
    """They ask for more cards than they give."""


def unwilling(sight: Sight, rng: random.Random) -> Decision:
    refusals = [action for action in sight.legal if isinstance(action, AnswerTrade)]
    return Decision(refusals[0]) if refusals else entrant("island", "expert")(sight, rng)


def offers(level: str, person: Strategy, seed: int, known: bool = True) -> Offers:
    """In one game. Unless the person is `known`, the bots take them for another bot."""
    seat, strategy = seed % SEATS, entrant("island", level)

    def bot(sight: Sight, rng: random.Random) -> Decision:
        return strategy(replace(sight, people=(seat,) if known else ()), rng)

    seated = [person if each == seat else bot for each in range(SEATS)]
    events = Table(ENGINE, IslandOptions(), seated, f"offers {seed}").play().sight(seat).events
    made = [e for e in events if isinstance(e, TradeOffered) and e.seat != seat]
    asked = [offer for offer in made if offer.to is None or seat in offer.to]
    accepted = sum(isinstance(e, TradeAnswered) and e.seat == seat and e.accept for e in events)
    one_sided = sum(sum(offer.get.counts) > sum(offer.give.counts) for offer in asked)
    return Offers(len(made), len(asked), accepted, one_sided)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.offers", description=__doc__)
    parser.add_argument("--bots", default="master", help="the level of all three")
    parser.add_argument("--person", default="expert", help="a level, or unwilling")
    parser.add_argument("--unknown", action="store_true", help="don't say who the person is")
    parser.add_argument("--games", type=int, default=20)
    args = parser.parse_args()
    person = unwilling if args.person == "unwilling" else entrant("island", args.person)
    games = [offers(args.bots, person, seed, not args.unknown) for seed in range(args.games)]
    total = Offers(*map(sum, zip(*games, strict=True)))
    print(
        f"{total.made / args.games:.1f} offers a game, {total.asked / args.games:.1f} to the "
        f"person: {total.accepted / max(1, total.asked):.0%} accepted, "
        f"{total.one_sided / max(1, total.asked):.0%} one-sided"
    )


if __name__ == "__main__":
    main()
