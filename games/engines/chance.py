"""Chance as an argument: engines ask for each outcome at the moment that they need it."""

import random
from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence

Outcome = tuple[str, int]
"""What was asked for, such as "card" or "die", and what came of it."""


class Chance(ABC):
    """A source of outcomes. Each is the thing itself (a colour, a ticket), never a raw number
    from a generator, so a record stays true however a bag comes to be stored."""

    @abstractmethod
    def choose(self, name: str, among: Sequence[int]) -> int:
        """One of `among`, each equally likely."""

    @abstractmethod
    def draw(self, name: str, bag: Sequence[int]) -> int:
        """The kind of one piece taken blind from a bag that holds `bag[kind]` of each."""

    def shuffled(self, name: str, pieces: Iterable[int]) -> list[int]:
        left = list(pieces)
        order = []
        while left:
            order.append(self.choose(name, left))
            left.remove(order[-1])
        return order


class RandomChance(Chance):
    """Fresh outcomes: from a seeded generator in the arena, or else the system's secure source."""

    def __init__(self, source: random.Random | None = None) -> None:
        self._random = (source or random.SystemRandom()).random

    def choose(self, name: str, among: Sequence[int]) -> int:
        return among[int(self._random() * len(among))]

    def draw(self, name: str, bag: Sequence[int]) -> int:
        depth = int(self._random() * sum(bag))
        for kind, count in enumerate(bag):
            depth -= count
            if depth < 0:
                return kind
        raise ValueError(f"The {name} bag is empty.")


class SeededChance(Chance):
    """The same deal at several tables. Each kind of outcome has a stream of its own, so that one
    table's choices shift no other kind: its fifth throw of the dice is every table's fifth."""

    def __init__(self, seed: str, so_far: Mapping[str, int] | None = None) -> None:
        """`so_far` is how many outcomes of each kind the game has had."""
        self._seed, self._so_far = seed, Counter(so_far)

    def choose(self, name: str, among: Sequence[int]) -> int:
        return self._next(name).choose(name, among)

    def draw(self, name: str, bag: Sequence[int]) -> int:
        return self._next(name).draw(name, bag)

    def _next(self, name: str) -> Chance:
        self._so_far[name] += 1
        # A string is hashed with SHA-512 to seed it, so no outcome tells anything of another.
        return RandomChance(random.Random(f"{self._seed} {name} {self._so_far[name]}"))


class RecordedChance(Chance):
    """Passes outcomes on from another source, and keeps them to be stored with the move."""

    def __init__(self, source: Chance) -> None:
        self._source = source
        self.outcomes: list[Outcome] = []

    def choose(self, name: str, among: Sequence[int]) -> int:
        return self._keep(name, self._source.choose(name, among))

    def draw(self, name: str, bag: Sequence[int]) -> int:
        return self._keep(name, self._source.draw(name, bag))

    def _keep(self, name: str, value: int) -> int:
        self.outcomes.append((name, value))
        return value


class ScriptMismatch(Exception):
    """The rules asked for an outcome that the script does not hold."""


class ScriptedChance(Chance):
    """Feeds back a move's record, or a test's script."""

    def __init__(self, outcomes: Iterable[Outcome] = ()) -> None:
        self.left = deque(outcomes)

    def choose(self, name: str, among: Sequence[int]) -> int:
        value = self._next(name)
        if value not in among:
            raise ScriptMismatch(f"{value} is not a possible {name}.")
        return value

    def draw(self, name: str, bag: Sequence[int]) -> int:
        return self.choose(name, [kind for kind, count in enumerate(bag) if count])

    def _next(self, name: str) -> int:
        if not self.left:
            raise ScriptMismatch(f"The script has no {name} left.")
        scripted, value = self.left.popleft()
        if scripted != name:
            raise ScriptMismatch(f"The rules asked for a {name}, but the script has a {scripted}.")
        return value
