"""Who is in one room right now, on this process and on the others, and what they are called."""

from collections import Counter
from collections.abc import Iterable, Set

from accounts.identity import Person
from accounts.names import told_apart
from games.rooms.entries import Seat
from games.rooms.leases import NOBODY, Elsewhere
from games.rooms.replica import Replica


class Attendance:
    def __init__(self) -> None:
        self._sockets: Counter[int] = Counter()
        self.here: frozenset[int] = frozenset()
        self.elsewhere = NOBODY.present
        self.people: dict[int, Person] = {}

    @property
    def present(self) -> frozenset[int]:
        return self.here | self.elsewhere if self.elsewhere else self.here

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

    def names(self, replica: Replica) -> dict[int, str]:
        """Told apart in order of arrival, so that every process agrees and nobody's changes."""
        bots = [bot_name(seat) for seat in replica.table.seats if seat.bot]
        players = [*replica.players, *sorted(self.present.difference(replica.players))]
        players = [player for player in players if player > 0]
        names = told_apart([*bots, *(self.people[player].name for player in players)])
        return dict(zip(players, names[len(bots) :], strict=True))


def bot_name(seat: Seat) -> str:
    return f"Bot {seat.number}"
