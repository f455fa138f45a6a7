"""The same game with other secrets: how it might have gone, for all that one seat could tell.

Changing the past, and not the position, leaves a whole game that bots can count cards in, and that
is stored and replayed like any other.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from games.engines.chance import Chance, Outcome, ScriptedChance, ScriptMismatch
from games.engines.contract import AnyEngine, Event, IllegalAction

TRIES = 4


class Step(NamedTuple):
    """A move, or with no action the deal."""

    seat: int
    action: Any
    outcomes: Sequence[Outcome]


class Draw(NamedTuple):
    """A piece that a seat took unseen: the outcome at `place` in the step numbered `step`."""

    step: int
    place: int
    seat: int
    kind: int


class _Played(NamedTuple):
    state: Any
    """Good only until the next step is played."""
    events: Sequence[Event]
    allowed: bool
    """False for a stored move that today's rules would refuse."""


class Retelling:
    def __init__(
        self, engine: AnyEngine, options: Any, seats: int, steps: Sequence[Step], viewer: int
    ) -> None:
        """`steps` are the deal and then the moves, so that each one's index is its `seq`."""
        self._engine, self._options, self.seats = engine, options, seats
        self.steps, self.viewer = list(steps), viewer
        played = list(self._play(self.steps))
        self.state = played[-1].state
        self.events = [each.events for each in played]
        """Each step's, with nothing hidden."""
        self._allowed = [each.allowed for each in played]

    def states(self) -> Iterator[Any]:
        """After each step. Each is good only until the next is asked for."""
        return (each.state for each in self._play(self.steps))

    def attempt(self, propose: Callable[[], Mapping[int, Step]]) -> None:
        """Takes the first of a few proposals, each of new steps by their index, that the viewer
        couldn't tell from what happened. If they could tell each, it was no secret from them."""
        for _ in range(TRIES):
            proposed = propose()
            steps = [proposed.get(index, step) for index, step in enumerate(self.steps)]
            if steps == self.steps or self._adopt(steps):
                return

    def unspent(self, draws: Iterable[Draw], held: Callable[[Any], Sequence[Any]]) -> list[Draw]:
        """Those that could have been of any kind, since no later move needed them. `held` gives
        how many of each kind every seat has in a state."""
        history = [[list(pile) for pile in held(state)] for state in self.states()]
        spare, reached, free = history[-1], len(history), []
        for draw in sorted(draws, reverse=True):
            for piles in history[draw.step : reached]:
                spare = [list(map(min, *pair)) for pair in zip(spare, piles, strict=True)]
            reached = draw.step
            if spare[draw.seat][draw.kind]:
                spare[draw.seat][draw.kind] -= 1
                free.append(draw)
        return free

    def redrawn(self, draws: Iterable[Draw]) -> dict[int, Step]:
        """A proposal in which each of these gives its `kind`."""
        steps: dict[int, Step] = {}
        for index, place, _, kind in draws:
            outcomes = list(steps.get(index, self.steps[index]).outcomes)
            outcomes[place] = (outcomes[place][0], kind)
            steps[index] = self.steps[index]._replace(outcomes=outcomes)
        return steps

    def _adopt(self, steps: list[Step]) -> bool:
        seen, events = self._engine.events_for, []
        try:
            for played, before in zip(self._play(steps, self._allowed), self.events, strict=True):
                if seen(played.events, self.viewer) != seen(before, self.viewer):
                    return False
                events.append(played.events)
        except (IllegalAction, ScriptMismatch):
            return False
        if self._shown(played.state) != self._shown(self.state):
            return False
        self.steps, self.events, self.state = steps, events, played.state
        return True

    def _shown(self, state: Any) -> object:
        return self._engine.view(state), self._engine.private_view(state, self.viewer)

    def _play(self, steps: Sequence[Step], allowed: Sequence[bool] = ()) -> Iterator[_Played]:
        engine = self._engine
        state = engine.set_up(self._options, self.seats, ScriptedChance(steps[0].outcomes))
        yield _Played(state, (), allowed=True)
        for index, (seat, action, outcomes) in enumerate(steps[1:], 1):
            legal = True
            try:
                engine.check(state, seat, action)
            except IllegalAction:
                if allowed and allowed[index]:
                    raise
                legal = False
            yield _Played(state, engine.apply(state, seat, action, ScriptedChance(outcomes)), legal)


def shuffled_into(deck: Sequence[int], draws: Sequence[Draw], chance: Chance) -> list[Draw]:
    """Puts these back among what is left of their deck, and makes each draw again."""
    bag = list(deck)
    for draw in draws:
        bag[draw.kind] += 1
    again = []
    for draw in draws:
        again.append(draw._replace(kind=chance.draw("again", bag)))
        bag[again[-1].kind] -= 1
    return again
