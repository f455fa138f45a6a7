"""The rare word from a bot. It follows from the log, so every process finds the same one and none
is ever written, and from what a spectator saw, so it gives nothing away."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence

import msgspec

from games.engines.contract import Highlight
from games.rooms.state.entries import Seat

MOST_IN_A_GAME = 3
ROUNDS_APART = 5
CHANCE = 0.5


class Reaction(msgspec.Struct, frozen=True, gc=False):
    seat: int
    text: str
    """One of the chat's quick reactions, which travel in English."""


class Reactions:
    """One game's. Only a bot with a name reacts, and only if a person is at the table."""

    def __init__(self, game_id: str, seats: Sequence[Seat]) -> None:
        self._game_id = game_id
        self._people = [at for at, seat in enumerate(seats) if seat.player]
        self._bots = [at for at, seat in enumerate(seats) if seat.name] if self._people else []
        self._turns_apart = ROUNDS_APART * len(seats)
        self._turns: Mapping[int, int] = {}
        """The turn of each so far, by its move's `seq`. Copies share it, so it is only replaced."""

    def may_come(self, turn: int) -> bool:
        turns = self._turns.values()
        is_rested = all(turn >= earlier + self._turns_apart for earlier in turns)
        return bool(self._bots) and len(turns) < MOST_IN_A_GAME and is_rested

    def to(self, highlights: Iterable[Highlight], seq: int, turn: int) -> Reaction | None:
        if chosen := self._one_of(list(self._apt(highlights)), seq, CHANCE):
            self._turns = {**self._turns, seq: turn}
        return chosen

    def to_the_end(self, seq: int) -> Reaction | None:
        return self._one_of([Reaction(bot, "Good game!") for bot in self._bots], seq, 1)

    def take_back(self, seq: int) -> None:
        self._turns = {made: turn for made, turn in self._turns.items() if made <= seq}

    def _apt(self, highlights: Iterable[Highlight]) -> Iterator[Reaction]:
        for kind, seat, giver in highlights:
            if kind == "feat" and seat in self._people:
                yield from (Reaction(bot, "Nice move!") for bot in self._bots)
            elif kind == "setback" and seat in self._bots:
                yield Reaction(seat, "Oh no!")
            elif kind == "favour" and seat in self._bots and giver in self._people:
                yield Reaction(seat, "Thanks!")

    def _one_of(self, apt: Sequence[Reaction], seq: int, chance: float) -> Reaction | None:
        if not apt:
            return None
        # Of its methods, only `random` is promised to give the same in every version of Python.
        drawn = random.Random(f"{self._game_id} {seq}").random() / chance
        return apt[int(drawn * len(apt))] if drawn < 1 else None
