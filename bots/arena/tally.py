"""The totals of a match."""

import math
from collections import Counter
from dataclasses import dataclass, field

from bots.arena.match import Outcome, Showing

Z_95 = 1.96


@dataclass
class BotTally:
    level: str
    finished: int = 0
    wins: float = 0.0
    points: int = 0
    stats: Counter[str] = field(default_factory=Counter)
    decisions: int = 0
    thinking: float = 0.0
    slowest: float = 0.0

    def add(self, showing: Showing) -> None:
        self.decisions += len(showing.thinking)
        self.thinking += sum(showing.thinking)
        self.slowest = max([self.slowest, *showing.thinking])
        if showing.standing:
            self.finished += 1
            self.wins += showing.win
            self.points += showing.standing.score
            self.stats.update(showing.standing.stats)

    def per_game(self, total: float) -> float:
        return total / self.finished if self.finished else 0.0

    @property
    def mean_ms(self) -> float:
        return 1000 * self.thinking / self.decisions if self.decisions else 0.0

    @property
    def max_ms(self) -> float:
        return 1000 * self.slowest


@dataclass
class Tally:
    bots: list[BotTally]
    games: int = 0
    unfinished: int = 0
    moves: int = 0
    turns: int = 0
    seconds: float = 0.0

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.unfinished += outcome.showings[0].standing is None
        self.moves += outcome.moves
        self.turns += outcome.turns
        for bot, showing in zip(self.bots, outcome.showings, strict=True):
            bot.add(showing)


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins, which stays sound near 0% and 100%."""
    z2 = Z_95**2
    middle = (wins + z2 / 2) / (games + z2)
    margin = Z_95 * math.sqrt(max(0.0, wins * (games - wins)) / games + z2 / 4) / (games + z2)
    return max(0.0, middle - margin), min(1.0, middle + margin)
