"""A game in progress: its engine's state, rebuilt by applying the log's moves."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from itertools import takewhile
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from games.engines.catalog import engine_for
from games.engines.chance import Chance, Outcome, ScriptedChance, SeededChance
from games.engines.contract import Event, Standing
from games.engines.sight import Sight
from games.rooms.state.entries import Moved, Mover, Started
from games.rooms.state.playing.conduct import Step
from games.rooms.state.playing.reactions import Reaction, Reactions

# It may be raised but never lowered, or a stored take-back could go further than is kept.
TURNS_KEPT = 50


class Move(msgspec.Struct, frozen=True, gc=False):
    """What everyone is told of a move, besides its events."""

    seq: int
    seat: int
    turn: int
    by: Mover
    at: float
    standing: bool = False
    reaction: Reaction | msgspec.UnsetType = msgspec.UNSET


class Trial(NamedTuple):
    """What came of the move that was last judged, so that looking ahead need not make it again."""

    outcomes: list[Outcome]
    state: Any
    events: Sequence[Event]


class _TurnStart(NamedTuple):
    seq: int
    state: Any
    last_moved: tuple[int, ...]


class UnknownVersion(Exception):
    """The game was started by a later release than this process runs."""


class RunningGame:
    def __init__(self, started: Started, at: float) -> None:
        self.started = started
        self.started_at = at
        self.id = started.game_id
        latest = engine_for(started.game)
        if started.version > latest.version:
            raise UnknownVersion(f"Game {self.id} is in format {started.version}; upgrade.")
        self.engine = latest.for_game(started.version, started.board)
        self.options = self.engine.read_options(started.options)
        seats = len(started.seats)
        self.state = self.engine.set_up(self.options, seats, ScriptedChance(started.chance))
        self.awaited: Sequence[int] = self.engine.awaited(self.state)
        self.moves: list[Move] = []
        self.events: list[tuple[Event, ...]] = []
        """Each move's, with nothing hidden."""
        self.last_moved = [0] * seats
        """For each seat, the `seq` that its latest move led to."""
        self.owner = self._sole_awaited()
        """Whose turn it is. None while everyone chooses at once."""
        self.trial: Trial | None = None
        self._borrows = False
        self._cut_short: list[Standing] | None = None
        self._reactions = Reactions(self.id, started.seats)
        people = [at for at, seat in enumerate(started.seats) if seat.player is not None]
        self.lone_seat = people[0] if len(people) == 1 else None
        """The only person's, in a game against bots alone."""
        self._turn_starts: list[_TurnStart] = []
        """Of that seat's latest turns, to go back to."""
        self._note_turn_start()
        self._outcomes = Counter(name for name, _ in started.chance) if started.seed else None
        """How many there have been of each kind, in a deal that other tables share."""

    @property
    def seq(self) -> int:
        return len(self.moves)

    @property
    def turn(self) -> int:
        return self.engine.turn_number(self.state)

    def next_chance(self, fresh: Chance) -> Chance:
        """Where the next move's outcomes come from."""
        return SeededChance(self.started.seed, self._outcomes) if self.started.seed else fresh

    def copy(self) -> "RunningGame":
        """One to look ahead with, which borrows the state until it makes a move."""
        twin = copy(self)
        twin._borrows, twin.last_moved = True, self.last_moved.copy()
        twin.moves, twin.events = self.moves.copy(), self.events.copy()
        twin._turn_starts = self._turn_starts.copy()
        twin._reactions = copy(self._reactions)
        return twin

    def has_begun_turn(self, seat: int) -> bool:
        """Whether its person has made a move of their own in this turn."""
        turn = self.turn
        this_turn = takewhile(lambda move: move.turn == turn, reversed(self.moves))
        return any(m.seat == seat and m.by == "player" and not m.standing for m in this_turn)

    @property
    def asked(self) -> list[int]:
        """The awaited seats that the turn can go on without."""
        others = [seat for seat in self.awaited if seat != self.owner]
        if len(others) == len(self.awaited):
            return []
        return [seat for seat in others if not self.engine.is_needed(self.state, seat)]

    def step(self, moved: Moved) -> Step:
        """What a move that is about to be made is to the turn, if it doesn't end it."""
        optional = moved.seat != self.owner and moved.seat in self.asked
        return Step(moved.seat, moved.by, self.turn, self.owner, optional, False, moved.standing)

    def play(self, moved: Moved, at: float) -> Step:
        step = self.step(moved)
        move = Move(self.seq + 1, moved.seat, step.turn, moved.by, at, moved.standing)
        events = self._apply(moved)
        if moved.at_limit:
            ending, standings = self.engine.end_by_points(self.state)
            events, self._cut_short, self.awaited = [*events, *ending], list(standings), ()
        if self._outcomes is not None:
            self._outcomes = self._outcomes + Counter(name for name, _ in moved.chance)
        if not moved.ending and (reaction := self._reaction(move, events)):
            move = replace(move, reaction=reaction)
        self.moves.append(move)
        self.events.append(tuple(events))
        self.last_moved[moved.seat] = move.seq
        if self.turn == step.turn:
            return step
        self.owner = self._sole_awaited()
        self._note_turn_start()
        return step._replace(ends_turn=True)

    def _apply(self, moved: Moved) -> Sequence[Event]:
        trial, borrowed, self.trial, self._borrows = self.trial, self._borrows, None, False
        if borrowed and trial and trial.outcomes is moved.chance:
            self.state, events = trial.state, trial.events
        else:
            self.state = self.engine.copy(self.state) if borrowed else self.state
            if moved.ending:
                return self._stop(moved.seat if moved.ending == "claimed" else None)
            action, chance = self.engine.read_action(moved.action), ScriptedChance(moved.chance)
            events = self.engine.apply(self.state, moved.seat, action, chance)
        self.awaited = self.engine.awaited(self.state)
        return events

    def latest_turn_start(self) -> int | None:
        """The `seq` at which the lone seat began the latest turn that it has moved in.
        Standing orders don't count: they would move again at once, and bar the way further back."""
        own = (m for m in reversed(self.moves) if m.seat == self.lone_seat and not m.standing)
        moved = next((move.seq for move in own), 0)
        return max((start.seq for start in self._turn_starts if start.seq < moved), default=None)

    def take_back(self, seq: int) -> None:
        while self._turn_starts[-1].seq > seq:
            self._turn_starts.pop()
        start = self._turn_starts[-1]
        self.state, self.last_moved = self.engine.copy(start.state), list(start.last_moved)
        del self.moves[seq:], self.events[seq:]
        self._reactions.take_back(seq)
        self.awaited = self.engine.awaited(self.state)
        self.owner = self._sole_awaited()

    def _note_turn_start(self) -> None:
        if self.lone_seat in self.awaited:
            start = _TurnStart(self.seq, self.engine.copy(self.state), tuple(self.last_moved))
            self._turn_starts = [*self._turn_starts[1 - TURNS_KEPT :], start]

    def _reaction(self, move: Move, events: Sequence[Event]) -> Reaction | None:
        if not self.awaited:
            return self._reactions.to_the_end(move.seq)
        if not self._reactions.may_come(move.turn):
            return None
        public = self.engine.events_for(events, None)
        highlights = (each for event in public for each in self.engine.highlights(event))
        return self._reactions.to(highlights, move.seq, move.turn)

    def _sole_awaited(self) -> int | None:
        """A turn is the seat's that it begins with. One that begins with several is nobody's."""
        return self.awaited[0] if len(self.awaited) == 1 else None

    def _stop(self, winner: int | None) -> Sequence[Event]:
        events, standings = self.engine.cut_short(self.state, winner)
        ranks = [(each.seat != winner, each.place) for each in standings]
        self._cut_short = [
            replace(each, place=1 + sum(other < rank for other in ranks))
            for each, rank in zip(standings, ranks, strict=True)
        ]
        self.awaited = ()
        return events

    def board(self) -> Any:
        return self.engine.board(self.state)

    def view(self) -> Any:
        return self.engine.view(self.state)

    def result(self) -> Any:
        return None if self.awaited else self._cut_short or self.engine.result(self.state)

    def private_view(self, seat: int) -> Any:
        return self.engine.private_view(self.state, seat)

    def legal(self, seat: int) -> Sequence[Any]:
        return self.engine.legal(self.state, seat) if seat in self.awaited else ()

    def move(self, seq: int, seat: int | None) -> tuple[Move, Sequence[Any]]:
        """The move that led to `seq`, with its events as a seat or a spectator may see them."""
        return self.moves[seq - 1], self.engine.events_for(self.events[seq - 1], seat)

    def sight(self, seat: int) -> Sight:
        events = [event for each in self.events for event in each]
        seen = self.engine.events_for(events, seat)
        return Sight.of(self.engine, self.options, self.state, seat, seen)
