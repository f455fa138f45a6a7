"""How long the table waits on each seat. It all follows from the log's timestamps."""

import math
from collections.abc import Sequence
from copy import copy

from games.rooms.state.playing.conduct import Step
from games.rooms.state.playing.running_game import RunningGame

TIMERS_PER_TURN = 3
LEAST_SECONDS = 10


def time_lost(since: float, began: float, ended: float) -> float:
    """How much of an outage fell on a clock that has run `since` then."""
    return max(0, ended - max(began, since))


class Timers:
    """A `timer` of 0 is off, and its deadlines are infinite."""

    def __init__(self) -> None:
        self.since: dict[int, float] = {}
        """When the table began to wait on each awaited seat."""
        self.due: dict[int, float] = {}
        """When each of those runs out of time."""
        self._limit = math.inf
        """The end of this turn's three timers."""
        self._limit_since = 0.0

    def copy(self) -> "Timers":
        twin = copy(self)
        twin.since, twin.due = self.since.copy(), self.due.copy()
        return twin

    def restart(self, awaited: Sequence[int], at: float, timer: float) -> None:
        whole = timer or math.inf
        self.since = dict.fromkeys(awaited, at)
        self.due = dict.fromkeys(awaited, at + whole)
        self._limit, self._limit_since = at + TIMERS_PER_TURN * whole, at

    def excuse(self, began: float, ended: float) -> None:
        """Give back the time that the site was down. Doing so again changes nothing."""
        for seat, since in self.since.items():
            self.due[seat] += time_lost(since, began, ended)
            self.since[seat] = max(since, ended)
        self._limit += time_lost(self._limit_since, began, ended)
        self._limit_since = max(self._limit_since, ended)

    def shorten(self, at: float, timer: float) -> None:
        """Nobody gains time, and nobody is left with less than the new timer, or what they had."""
        whole = timer or math.inf
        self.due = {seat: min(due, at + whole) for seat, due in self.due.items()}
        self._limit = min(self._limit, at + TIMERS_PER_TURN * whole)

    def hand_over(self, seat: int, at: float, timer: float, *, afresh: bool) -> None:
        """A bot takes a seat over, or its person takes it back."""
        if seat in self.since:
            self.since[seat] = at
            if afresh:
                self.due[seat] = max(self.due[seat], self._renewed(at, timer))

    def move(self, step: Step, awaited: Sequence[int], at: float, timer: float) -> None:
        if step.ends_turn:
            self.restart(awaited, at, timer)
            return
        seat, owner, renewed = step.seat, step.owner, self._renewed(at, timer)
        asked_in_time = self.since.get(seat, at) < self._limit
        least = at + LEAST_SECONDS
        self.since = {each: self.since.get(each, at) for each in awaited}
        self.due = due = {each: self.due.get(each, max(renewed, least)) for each in awaited}
        # Time that has run out stays run out, so the rest of that turn follows at once.
        if seat in due and step.by != "timeout":
            self.since[seat] = at
            due[seat] = max(due[seat], renewed)
        # Or a player could spend each ten seconds on asking for the next.
        if owner is not None and owner != seat and owner in due and asked_in_time:
            due[owner] = max(due[owner], least)

    def slow_move(
        self, step: Step, game: RunningGame, at: float, timer: float, wait: int | None
    ) -> None:
        """Someone whom the turn needs has a whole timer, however late in it that comes. Those who
        are only asked have the `wait` that the asker chose, up to half of the asker's own time."""
        before, owner = self.due, step.owner
        self.move(step, game.awaited, at, timer)
        if step.ends_turn or owner is None:
            return
        asked, chosen = game.asked, wait if step.seat == owner else None
        for seat in self.due.keys() - {owner}:
            if seat in asked and (seat not in before or chosen is not None):
                given = min(math.inf if chosen is None else chosen, (self.due[owner] - at) / 2)
                self.since[seat], self.due[seat] = at, at + max(given, LEAST_SECONDS)
            else:
                self.due[seat] = before.get(seat, at + timer)

    def _renewed(self, at: float, timer: float) -> float:
        return min(at + (timer or math.inf), self._limit)
