"""All that reviews know of the coach. The project names one in `settings.REVIEW_COACH`.

Nothing here needs Django, since a coach thinks in processes of its own.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol

import msgspec

from games.engines.chance import Outcome, ScriptedChance
from games.engines.contract import Action, AnyEngine, Event
from games.reviews.findings import Graph, SeatReview


class PlayedMove(msgspec.Struct, frozen=True):
    seat: int
    action: Action
    chance: Sequence[Outcome]
    """The dice and draws that it was given."""
    chosen: bool = True
    """False if the seat's owner didn't choose it: their time ran out, or a stand-in played."""


class PlayedGame(msgspec.Struct, frozen=True):
    engine: AnyEngine
    """The one that plays this game, in its version and on its board."""
    options: Any
    deal: Sequence[Outcome]
    moves: Sequence[PlayedMove]
    """`moves[0]` led to `seq` 1. The room's own last move, which ends a game that was claimed or
    abandoned, is left out, so the last position may still be in play."""
    places: Sequence[int]
    """Each seat's in the result, from 1. Seats can share one."""
    levels: Sequence[str | None] = ()
    """Each seat's bot level, or None for a person. Empty if all were people."""

    def set_up(self) -> Any:
        return self.engine.set_up(self.options, len(self.places), ScriptedChance(self.deal))

    def positions(self) -> Iterator[tuple[Any, Sequence[Event]]]:
        """The deal, and then the state after each move, with that move's events and nothing hidden.
        It is one state that changes, so copy any that is to be kept."""
        state = self.set_up()
        yield state, ()
        for move in self.moves:
            events = self.engine.apply(state, move.seat, move.action, ScriptedChance(move.chance))
            yield state, events


class Coach(Protocol):
    """The server makes one too, only to ask `version`, so heavy imports wait until it thinks.
    `graph` and `judge` may be asked of different processes."""

    def version(self, game: str) -> int | None:
        """Raising it has stored reviews worked out again. None for a game that it doesn't know."""

    def graph(self, played: PlayedGame) -> Graph:
        """Quick, since it is shown first."""

    def judge(
        self, played: PlayedGame, graph: Graph, progress: Callable[[float], None]
    ) -> Sequence[SeatReview]:
        """One for each seat, in order. It calls `progress` as it goes, with a share from 0 to 1."""
