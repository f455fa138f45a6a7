"""One pass through a game, which gathers each seat's luck, mistakes and best moment."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from bots.coach.graph import chances_at
from bots.coach.luck import Ledger
from bots.coach.mistakes import Judge
from bots.coach.subject import subject_of
from games.engines.chance import ScriptedChance
from games.engines.contract import Event
from games.engines.sight import Sight
from games.reviews.coach import PlayedGame, PlayedMove
from games.reviews.findings import BestMoment, Graph, Mistake, SeatReview

MOST_MISTAKES = 5
MOST_JUDGED = 400
"""Of one seat's decisions. It bounds the work for a game far longer than any usual one."""
LEAST_GAIN = 0.01


class Moment(NamedTuple):
    """Just before a move. The state and the events go on changing."""

    seq: int
    move: PlayedMove
    state: Any
    shown: Sequence[list[Event]]

    def sight(self, played: PlayedGame) -> Sight:
        seat = self.move.seat
        return Sight.of(played.engine, played.options, self.state, seat, self.shown[seat])


def moments(played: PlayedGame) -> Iterator[Moment]:
    engine, state = played.engine, played.set_up()
    shown: list[list[Event]] = [[] for _ in played.places]
    for seq, move in enumerate(played.moves, 1):
        yield Moment(seq, move, state, shown)
        events = engine.apply(state, move.seat, move.action, ScriptedChance(move.chance))
        for seat, seen in enumerate(shown):
            seen += engine.events_for(events, seat)


def review_seats(
    played: PlayedGame, graph: Graph, progress: Callable[[float], None]
) -> list[SeatReview]:
    engine, seats = played.engine, range(len(played.places))
    subject, judge = subject_of(engine.key), Judge(engine, len(seats))
    ledger = Ledger(played, subject, chances_at(played))
    ledger.note_deal()
    judged = [0 for _ in seats]
    by_turn: list[dict[int, list[Mistake]]] = [{} for _ in seats]
    for moment in moments(played):
        seq, move, state, _ = moment
        ledger.note_move(state, move)
        if move.chosen and subject.judges(state, move.action) and judged[move.seat] < MOST_JUDGED:
            judged[move.seat] += 1
            if mistake := judge.mistake(moment.sight(played), move.action, seq):
                by_turn[move.seat].setdefault(engine.turn_number(state), []).append(mistake)
        progress(seq / len(played.moves))

    # The moves of one turn tend to be one mistake, so only the worst of them is told.
    worst = [[max(turn, key=_lost) for turn in turns.values()] for turns in by_turn]
    best = _best_moments(played, graph, {each.seq for mistakes in worst for each in mistakes})
    return [
        SeatReview(
            seat,
            luck=sum(account.luck.values(), 0.0),
            mistakes=sorted(worst[seat], key=_lost, reverse=True)[:MOST_MISTAKES],
            fortunes=list(subject.fortunes(account)),
            best=best.get(seat),
            judged=judged[seat],
        )
        for seat, account in enumerate(ledger.accounts)
    ]


def _lost(mistake: Mistake) -> float:
    return mistake.lost


def _best_moments(played: PlayedGame, graph: Graph, mistaken: set[int]) -> dict[int, BestMoment]:
    """By seat, the achievement that raised its chance the most."""
    subject, positions = subject_of(played.engine.key), played.positions()
    best: dict[int, BestMoment] = {}
    next(positions)
    for seq, (move, (state, events)) in enumerate(zip(played.moves, positions, strict=True), 1):
        seat = move.seat
        gained = graph.chances[seq][seat] - graph.chances[seq - 1][seat]
        to_beat = best[seat].gained if seat in best else LEAST_GAIN
        stands_out = move.chosen and gained > to_beat and seq not in mistaken
        if stands_out and (reason := subject.praise(state, events, seat)):
            best[seat] = BestMoment(seq, gained, reason)
    return best
