"""The win chances through a game, and the moves at which they turned."""

from collections.abc import Sequence
from typing import Any

from bots.coach.chances import Chances
from bots.coach.network import Array
from bots.coach.subject import Subject, subject_of
from games.engines.contract import Event
from games.reviews.coach import PlayedGame, PlayedMove
from games.reviews.findings import Graph, TurningPoint

MOST_TURNING_POINTS = 6
LEAST_SWING = 0.05
MOVERS_SHARE = 0.6
"""A swing is told from the mover's side if theirs is this much of the largest."""


def chances_at(played: PlayedGame) -> Chances:
    return Chances(played.engine, played.levels or [None] * len(played.places))


def graph_of(played: PlayedGame) -> Graph:
    subject, chances = subject_of(played.engine.key), chances_at(played)
    positions = played.positions()
    state, _ = next(positions)
    rows = [chances(state)]
    by_turn: dict[int, list[TurningPoint]] = {}
    for seq, move in enumerate(played.moves, 1):
        turn = played.engine.turn_number(state)
        lucky = bool(move.chance and subject.source(state, move.action))
        state, events = next(positions)
        rows.append(chances(state))
        if point := _turning(subject, state, events, move, seq, rows[-1] - rows[-2], lucky):
            by_turn.setdefault(turn, []).append(point)
    points = sorted((max(each, key=_size) for each in by_turn.values()), key=_size)
    largest = sorted(points[-MOST_TURNING_POINTS:], key=lambda point: point.seq)
    return Graph([row.tolist() for row in rows], largest)


def _size(point: TurningPoint) -> float:
    return abs(point.swing)


def _turning(
    subject: Subject,
    state: Any,
    events: Sequence[Event],
    move: PlayedMove,
    seq: int,
    swings: Array,
    lucky: bool,
) -> TurningPoint | None:
    most_moved = int(abs(swings).argmax())
    own = abs(swings[move.seat]) >= MOVERS_SHARE * abs(swings[most_moved])
    swing = float(swings[seat := move.seat if own else most_moved])
    if abs(swing) < LEAST_SWING or not (reason := subject.tell(state, events, seat, swing > 0)):
        return None
    return TurningPoint(seq, seat, swing, "luck" if lucky else "play", reason)
