"""How each seat has conducted itself in one game: who played, who went, and who was sent away."""

from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from games.rooms.state.entries import Mover
from games.rooms.state.setup.stakes import Stakes

BINDING_TURNS = 5
MOST_STAND_IN_TURNS = 3
IDLE_TURNS = 2


class Step(NamedTuple):
    """A move, as far as conduct and the clocks go."""

    seat: int
    by: Mover
    turn: int
    owner: int | None
    """Whose turn it was. None while everyone chooses at once."""
    optional: bool
    """It was an answer that the turn could have gone on without."""
    ends_turn: bool
    standing: bool = False
    """It shows neither that its player is there, nor that they are late."""


class Part(msgspec.Struct, frozen=True):
    """One seat's. Each count stops where it ceases to matter, so most moves change nothing."""

    turns: int = 0
    moved: bool = False
    missed: tuple[int, ...] = ()
    """The latest turns running in which the table had to move for them."""
    stood_in: tuple[int, ...] = ()
    """Their own turns in which a stand-in moved."""
    went_early: bool = False
    """They went, or stopped playing, before the game was binding, and have not played since."""
    lost: bool = False
    """They lose to every rival who has not, whatever happens on the board."""
    spared: bool = False
    """The host kicked them while they were present and moving."""
    loses_to: frozenset[int] = frozenset()
    """The seats that they kicked so."""

    @property
    def is_idle(self) -> bool:
        return len(self.missed) >= IDLE_TURNS

    @property
    def has_forfeited(self) -> bool:
        return len(self.stood_in) > MOST_STAND_IN_TURNS


class Conduct(msgspec.Struct, frozen=True):
    """Each method gives the same object when it changes nothing."""

    stakes: Stakes | None
    """None in a game from before there were any."""
    parts: tuple[Part, ...]

    @classmethod
    def at_start(cls, stakes: Stakes | None, seats: int) -> "Conduct":
        return cls(stakes, (Part(),) * seats)

    @property
    def is_binding(self) -> bool:
        return all(part.turns >= BINDING_TURNS for part in self.parts)

    def is_rated(self, seat: int) -> bool:
        """It was rated at the start, and its person has taken part since."""
        part = self.parts[seat]
        chosen = self.stakes is not None and self.stakes.seats[seat] is None
        return chosen and part.moved and not part.went_early

    def has_won(self, seat: int) -> bool:
        """Every rated rival is out, so nothing that this seat does now can lose it the game."""
        rivals = [p for at, p in enumerate(self.parts) if at != seat and self.is_rated(at)]
        return any(p.lost for p in rivals) and all(p.lost or p.spared for p in rivals)

    def is_protected(self, seat: int, *, present: bool, among_strangers: bool) -> bool:
        """Whether the host answers for kicking it. Among strangers, a connection that has only
        just failed is no excuse."""
        part = self.parts[seat]
        playing = not part.is_idle if present else among_strangers and not part.missed
        # An early kick that leaves one contender has given the game up, and nobody is rated.
        goes_on = self.is_binding or self._contenders() > 2
        at_stake = goes_on and self.is_rated(seat) and not self.has_won(seat)
        return playing and at_stake and not part.lost

    def after_move(self, step: Step) -> "Conduct":
        conduct, part = self, self.parts[step.seat]
        if step.by == "player":
            if not step.standing and (part.missed or part.went_early or not part.moved):
                conduct = self._with(step.seat, moved=True, missed=(), went_early=False)
        elif not step.optional:
            conduct = self._after_missing(step)
        if step.ends_turn and step.owner is not None:
            turns = conduct.parts[step.owner].turns
            if turns < BINDING_TURNS:
                conduct = conduct._with(step.owner, turns=turns + 1)
        return conduct

    def after_going(self, seat: int) -> "Conduct":
        """Its person has left, or has been replaced for good."""
        if not self.is_binding:
            return self._with(seat, went_early=True)
        return self if self.has_won(seat) else self._with(seat, lost=True)

    def after_sparing(self, seat: int, host: int | None) -> "Conduct":
        """A protected seat was kicked. The host may have no seat."""
        conduct = self._with(seat, spared=True)
        if host is None:
            return conduct
        return conduct._with(host, loses_to=self.parts[host].loses_to | {seat})

    def after_return(self, seat: int) -> "Conduct":
        """Until they make a move, one more timeout makes them idle."""
        return self._with(seat, missed=self.parts[seat].missed[-1:])

    def forgiven(self) -> "Conduct":
        """The game has become a slow one, where a timeout costs far more than it did."""
        return replace(self, parts=tuple(replace(part, missed=()) for part in self.parts))

    def _contenders(self) -> int:
        seats = zip(self.stakes.seats, self.parts, strict=True) if self.stakes else ()
        return sum(not (unrated or part.went_early or part.spared) for unrated, part in seats)

    def _after_missing(self, step: Step) -> "Conduct":
        conduct, seat, part = self, step.seat, self.parts[step.seat]
        if not part.is_idle and step.turn not in part.missed:
            conduct = conduct._with(seat, missed=(*part.missed, step.turn))
        if seat != step.owner:
            return conduct
        if not self.is_binding and not part.spared:
            conduct = conduct._with(seat, went_early=True)
        if step.by != "timeout" and not part.has_forfeited and step.turn not in part.stood_in:
            conduct = conduct._with(seat, stood_in=(*part.stood_in, step.turn))
            if conduct.parts[seat].has_forfeited and not (part.spared or self.has_won(seat)):
                conduct = conduct._with(seat, lost=True)
        return conduct

    def _with(self, seat: int, **changes: object) -> "Conduct":
        if (part := replace(self.parts[seat], **changes)) == self.parts[seat]:
            return self
        return replace(self, parts=(*self.parts[:seat], part, *self.parts[seat + 1 :]))
