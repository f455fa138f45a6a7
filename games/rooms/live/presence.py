"""Who is in one room right now, on this process and on the others, and what they are called."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set

from accounts.identity import Person, refuse_banned
from accounts.names import Label
from games.rooms.cluster.leases import NOBODY, Elsewhere
from games.rooms.rules.judge import refuse_unwelcome
from games.rooms.state.entries import Seat
from games.rooms.state.replica import Replica
from games.rooms.state.roll import Roll
from games.rooms.state.table import Table


class Attendance:
    def __init__(self) -> None:
        self._sockets: Counter[int] = Counter()
        self.here: frozenset[int] = frozenset()
        self.elsewhere = NOBODY.present
        self.people: dict[int, Person] = {}
        self._roll = Roll(self.people)

    @property
    def present(self) -> frozenset[int]:
        return self.here | self.elsewhere if self.elsewhere else self.here

    def is_watching(self, table: Table) -> bool:
        """Whether anyone on this process can see the game. If not, it plays no bots or clocks."""
        return any(map(table.may_watch, self.here))

    def refuse_unwelcome(self, table: Table, player: int) -> None:
        refuse_unwelcome(table, player)
        if player > 0:
            refuse_banned(self.people[player])

    def arrive(self, player: int) -> None:
        self._sockets[player] += 1
        self.here = frozenset(self._sockets)

    def depart(self, player: int) -> None:
        self._sockets -= Counter([player])
        self.here = frozenset(self._sockets)

    def hear(self, report: Elsewhere) -> bool:
        """True if someone has just been cut off by the death of their process."""
        cut_off = bool(self.elsewhere & report.lapsed - report.present)
        self.elsewhere = report.present
        return cut_off

    def meet(self, people: Mapping[int, Person]) -> None:
        for player, person in people.items():
            if (known := self.people.get(player, person)) != person:
                self._roll.outdate()
            if known.avatar != person.avatar:
                self._roll.relabelled.add(player)
        self.people.update(people)

    def strangers(self, players: Iterable[int]) -> set[int]:
        return {player for player in players if player > 0 and player not in self.people}

    def among(self, players: Set[int]) -> list[int]:
        """This room's ids for any of these players."""
        if not players:
            return []
        return [
            id_ for id_, person in self.people.items() if id_ in players or person.id in players
        ]

    def known_as(self, person: Person, replica: Replica) -> int:
        """The id that this room's log uses for them, which is a guest's if they have since signed
        in. Of several, a kicked one comes first, and then a seated one."""
        table = replica.table
        for player in (*table.kicked, *table.people, *replica.players):
            if player in self.people and self.people[player].id == person.id:
                return player
        return person.id

    def name(self, player: int, replica: Replica) -> str:
        label = self._labels(replica).get(player) or self._roll.onlookers(self.present)[player]
        return label.text

    def take_relabelled(self, replica: Replica) -> set[int]:
        """Those whose name or picture has changed since this was last asked."""
        self._labels(replica)
        relabelled, self._roll.relabelled = self._roll.relabelled, set()
        return relabelled

    def _labels(self, replica: Replica) -> Mapping[int, Label]:
        return self._roll.call(replica.players, bot_names(replica.table.seats))


def bot_name(seat: Seat) -> str:
    return seat.name or f"Bot {seat.number}"


def bot_names(seats: Iterable[Seat]) -> list[str]:
    return sorted(bot_name(seat) for seat in seats if seat.bot)
