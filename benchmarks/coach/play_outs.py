"""Whether the better move really does better, when masters play the true position to its end."""

import random
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.coach.games import Reviewed
from benchmarks.coach.levels import mean_and_interval
from bots import catalog
from bots.coach.chances import shares_of_the_win
from bots.coach.fitting.tables import MOST_MOVES
from bots.coach.playing import play_on
from bots.coach.review import Moment, moments
from games.engines.chance import Chance, RandomChance
from games.engines.contract import Action
from games.reviews.coach import PlayedGame
from games.reviews.findings import Mistake

FEWEST_PAIRS, MOST_PAIRS, SETTLED = 8, 32, 2.5
"""Play-outs stop early once either move leads by that many standard errors, wins agreeing."""


class Streams(Chance):
    """One for each kind of outcome, so that both moves meet the same dice."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._streams: dict[str, Chance] = {}

    def _stream(self, name: str) -> Chance:
        if name not in self._streams:
            self._streams[name] = RandomChance(random.Random(f"{self._seed} {name}"))
        return self._streams[name]

    def choose(self, name: str, among: Sequence[int]) -> int:
        return self._stream(name).choose(name, among)

    def draw(self, name: str, bag: Sequence[int]) -> int:
        return self._stream(name).draw(name, bag)


class Verdict(NamedTuple):
    """What the better move gained, on average over the pairs of play-outs."""

    wins: float
    margin: float
    pairs: int


def _play_out(game: PlayedGame, moment: Moment, action: Action, seed: str) -> tuple[float, int]:
    """The mover's share of the win, and their score less the best of the others'."""
    engine, seat, chance = game.engine, moment.move.seat, Streams(seed)
    state = engine.copy(moment.state)
    events = engine.apply(state, seat, action, chance)
    shown = [[*seen, *engine.events_for(events, each)] for each, seen in enumerate(moment.shown)]
    masters = [catalog.strategy(engine.key, "master")] * len(shown)
    play_on(engine, game.options, state, shown, masters, chance, random.Random(seed), MOST_MOVES)
    standings = engine.result(state) or engine.end_by_points(state)[1]
    best_other = max(each.score for each in standings if each.seat != seat)
    share = shares_of_the_win([each.place for each in standings])[seat]
    return float(share), standings[seat].score - best_other


def verdict(game: PlayedGame, mistake: Mistake, name: str) -> Verdict:
    moment = next(each for each in moments(game) if each.seq == mistake.seq)
    wins, margins = [], []
    for pair in range(1, MOST_PAIRS + 1):
        better, played = (
            _play_out(game, moment, action, f"play-out {name} {pair}")
            for action in (mistake.better, moment.move.action)
        )
        wins.append(better[0] - played[0])
        margins.append(better[1] - played[1])
        agreed = pair >= FEWEST_PAIRS and sum(wins) * sum(margins) >= 0
        if agreed and abs(fmean(margins)) >= SETTLED * stdev(margins) / pair**0.5:
            break
    return Verdict(fmean(wins), fmean(margins), len(wins))


def report(reviews: Sequence[Reviewed], count: int) -> Iterator[str]:
    flagged = [(game, m) for game, seats, _ in reviews for seat in seats for m in seat.mistakes]
    random.Random(0).shuffle(flagged)
    verdicts, claims = [], []
    yield "| Reason | Said to lose | Lost in wins | Lost in margin | Pairs |"
    for number, (game, mistake) in enumerate(flagged[:count]):
        verdicts.append(found := verdict(game, mistake, str(number)))
        claims.append(mistake.lost)
        figures = f"{mistake.lost:.3f} | {found.wins:.3f} | {found.margin:.1f} | {found.pairs}"
        yield f"| {mistake.reason.key} | {figures} |"
    by_wins = sum((each.wins, each.margin) > (0, 0) for each in verdicts)
    by_margin = sum(each.margin > 0 for each in verdicts)
    yield f"Of {len(verdicts)}, better by wins and then margin: {by_wins}; by margin: {by_margin}"
    lost = mean_and_interval([each.wins for each in verdicts], 100)
    yield f"Points of win chance said to be lost: {mean_and_interval(claims, 100)}; lost: {lost}"
