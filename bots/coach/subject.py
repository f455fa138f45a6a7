"""What the coach must be told of a game. Each has its `SUBJECT` in `bots/<game>/coach/`."""

import importlib
import importlib.util
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from accounts.words import Message, say
from games.engines.chance import Outcome
from games.engines.contract import Action, Event
from games.engines.sight import Sight
from games.reviews.findings import Fortune

Counts = Iterable[tuple[int, str, float]]
"""Seats, each with the name of something that chance brought it, and how much."""

Move = tuple[int, Action]

CLEAR = 0.08
"""The least loss that is called a mistake, where it rests on the win chances being right."""
CERTAIN = 0.0
"""For a move that the rules alone show to be worse. It is told even in a game that was as good
as over, so that a player who has lost doesn't look flawless."""
NOTABLE_LUCK = 0.04


class Doubt(msgspec.Struct, frozen=True):
    """A fact of the position that speaks against a move. It has yet to be weighed."""

    better: Action
    reason: Message
    least: float = CLEAR
    place: dict[str, int] | None = None


class Account:
    """One seat's luck."""

    def __init__(self) -> None:
        self.luck: defaultdict[str, float] = defaultdict(float)
        """In win chance, by source."""
        self.had: defaultdict[str, float] = defaultdict(float)
        self.due: defaultdict[str, float] = defaultdict(float)
        """By the name of a count, what came and what was to be expected."""

    def surplus(self, name: str) -> int:
        return round(self.had[name] - self.due[name])

    def total(self, name: str) -> int:
        return round(self.had[name])

    def fortune(self, source: str, label: Message, counted: Message, surplus: int) -> Fortune:
        """`surplus` is above zero where the count is in the player's favour."""
        luck = self.luck[source]
        if abs(luck) >= NOTABLE_LUCK and luck * surplus <= 0:
            counted = say(
                "coach.other_luck",
                "{counted} What mattered more was what came when, for you and your rivals.",
                counted=counted,
            )
        return Fortune(label, luck, counted)


@dataclass(frozen=True)
class Subject:
    weights: Path
    features: Callable[[Any], Sequence[Mapping[str, float]]]
    """For each seat, what bears on its chance, with nothing hidden."""

    deal_source: str | None
    """The source of luck that the deal counts toward, if it favours anyone."""
    source: Callable[[Any, Any], str | None]
    """The source of the luck in an action, asked before it is made."""
    alike: Callable[[Outcome], int]
    """Outcomes with the same answer have the same effect."""
    count: Callable[[Any, Sequence[Event]], Counts]
    """From the state after a chancy move, and its events. The deal has none."""
    fortunes: Callable[[Account], Iterable[Fortune]]

    judges: Callable[[Any, Any], bool]
    """Whether an action, in this state, is a kind of decision that it looks into."""
    doubt: Callable[[Sight, Any, random.Random], Doubt | None]
    imagine: Callable[[Sight, random.Random], Any]
    """A whole state, with a guess at all that the sight hides."""
    follow: Callable[[Sight, Any, Callable[[int], Sight], random.Random], Move | None]
    """The next move of a line that began at the sight, or None where it is ready to be valued."""

    tell: Callable[[Any, Sequence[Event], int, bool], Message | None]
    """What a move with these events, which led to this state, meant for a seat that gained by it,
    or that lost. None if nothing in them bears that out."""
    praise: Callable[[Any, Sequence[Event], int], Message | None]
    """What the mover achieved, if anything."""


def has_subject(game: str) -> bool:
    try:
        return importlib.util.find_spec(f"bots.{game}.coach") is not None
    except ModuleNotFoundError:
        return False


def subject_of(game: str) -> Subject:
    subject: Subject = importlib.import_module(f"bots.{game}.coach").SUBJECT
    return subject
