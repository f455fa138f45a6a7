"""What the players were told, which the database is afterwards held to."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple


class ShownMove(NamedTuple):
    game_id: str
    seq: int
    seat: int
    by: str
    at: float


@dataclass
class Command:
    room: str
    id: str
    action: dict[str, Any] | None
    sent: int
    """When it was first sent, by `Ledger.now`."""
    sendings: int = 0
    acknowledged: int | None = None
    refused: bool = False


@dataclass
class Ledger:
    commands: list[Command] = field(default_factory=list)
    shown: set[ShownMove] = field(default_factory=set)
    results: list[tuple[str, Any]] = field(default_factory=list)
    """A game's id and its result, for each player who saw it end."""
    answered: Counter[str] = field(default_factory=Counter)
    """How many commands have been acknowledged, for each room that is still playing."""
    counts: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)
    _ticks: "count[int]" = field(default_factory=count)

    def now(self) -> int:
        return next(self._ticks)
