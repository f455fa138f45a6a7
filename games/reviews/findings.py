"""What a coach finds. It is stored as JSON, so a new field needs a default or a new version.

Chances are from 0 to 1, and a move is named by the `seq` that it led to. Sentences are messages,
which are put into each reader's language as they are sent.
"""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from accounts.words import Message, say

PLAYER = "review.player"


def player(seat: int) -> Message:
    """A message's parameter for whoever sat there. No name is stored, since names change and go."""
    return say("review.player", "Player {number}", number=seat + 1)


class TurningPoint(msgspec.Struct, frozen=True):
    seq: int
    seat: int
    """Whose chance it is about."""
    swing: float
    """What that chance gained, or below zero lost."""
    cause: Literal["luck", "play"]
    reason: Message
    """Everyone reads it, so it says `player(seat)` and never "you"."""


class Graph(msgspec.Struct, frozen=True):
    chances: Sequence[Sequence[float]]
    """For the start and after each move, every seat's chance of winning. Each row adds up to 1."""
    turning_points: Sequence[TurningPoint] = ()
    """In the order of the game."""


class Fortune(msgspec.Struct, frozen=True):
    """One kind of a seat's luck, such as the dice."""

    label: Message
    """As in "Dice"."""
    luck: float | None
    """The win chance that it gave, or below zero took. None if it is only counted."""
    reason: Message
    """In the game's own terms, to that player: "Your numbers paid 9 cards fewer than expected"."""


class Mistake(msgspec.Struct, frozen=True):
    seq: int
    lost: float
    """The win chance that it gave up."""
    better: Any
    """An action that was legal instead, which is plain JSON once it has been stored."""
    reason: Message
    """To that player, from what they could see."""
    place: dict[str, int] | None = None
    """Where on the board the reason speaks of, if not where either move is: `{"route": 17}`."""


class BestMoment(msgspec.Struct, frozen=True):
    seq: int
    gained: float
    reason: Message
    """To that player."""


class SeatReview(msgspec.Struct, frozen=True):
    seat: int
    luck: float
    """The win chance that dice and draws gave, or below zero took."""
    mistakes: Sequence[Mistake] = ()
    """Five at most, the costliest first."""
    fortunes: Sequence[Fortune] = ()
    best: BestMoment | None = None
    judged: int | None = None
    """How many of the seat's decisions were weighed."""
