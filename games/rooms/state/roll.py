"""What the people in a room are called. Every process works out the same from the log."""

from collections.abc import Iterable, Mapping
from itertools import islice

from accounts.identity import Person
from accounts.names import Label, Labels

Claim = tuple[float, int]
"""When someone first had their name in this room, and their place in the order of arrival."""


class Roll:
    """Whoever had a name first keeps it. Labels are kept from one message to the next, and are all
    worked out again only when a name or the bots change."""

    def __init__(self, people: Mapping[int, Person]) -> None:
        self._people = people
        self._bots: list[str] | None = None
        self._labels = Labels()
        self._given: dict[int, Label] = {}
        self._latest: Claim = (0, 0)
        self._onlookers: dict[int, Label] = {}
        self._onlookers_of: frozenset[int] | None = None
        self.relabelled: set[int] = set()
        """Those whose label has changed, until someone clears it."""

    def outdate(self) -> None:
        self._bots = None

    def call(self, arrivals: dict[int, float], bots: list[str]) -> Mapping[int, Label]:
        """`arrivals` is when the log first mentions each player, in order. It only grows."""
        known = len(self._given)
        if bots == self._bots and known == len(arrivals):
            return self._given
        newest = [*islice(reversed(arrivals.items()), len(arrivals) - known)]
        claims = self._claims(reversed(newest), known)
        if bots == self._bots and claims[0][0] > self._latest:
            self._give(claims)
        else:
            before, self._given, self._labels, self._bots = self._given, {}, Labels(), bots
            for name in bots:
                self._labels.give(name)
            self._give(self._claims(arrivals.items(), 0))
            self.relabelled |= {each for each in before if before[each] != self._given[each]}
        return self._given

    def onlookers(self, present: frozenset[int]) -> Mapping[int, Label]:
        """Those whom the log doesn't mention come last, so their comings change nobody's label."""
        if present != self._onlookers_of:
            labels, people = Labels(after=self._labels), self._people
            silent = (each for each in present if each > 0 and each not in self._given)
            in_order = sorted(silent, key=lambda each: (people[each].named_at, each))
            self._onlookers = {each: labels.give(people[each].name) for each in in_order}
            self._onlookers_of = present
        return self._onlookers

    def _claims(self, arrivals: Iterable[tuple[int, float]], first: int) -> list[tuple[Claim, int]]:
        return sorted(
            ((max(at, self._people[player].named_at), place), player)
            for place, (player, at) in enumerate(arrivals, first)
        )

    def _give(self, claims: list[tuple[Claim, int]]) -> None:
        self._onlookers_of = None
        for claim, player in claims:
            self._given[player] = self._labels.give(self._people[player].name)
            self._latest = claim
