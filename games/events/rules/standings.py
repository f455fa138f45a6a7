"""Points by place, and the order that they put people in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from statistics import mean

from games.events.rules.results import Result, Round

WIN = 100
BYE = Fraction(WIN, 2)


@dataclass
class Standing:
    entrant: int
    rank: int = 0
    by_round: list[Fraction | None] = field(default_factory=list)
    """None for a round in which they have no result."""
    wins: int = 0
    score: int = 0
    """The sum of their scores on the board."""
    rivals: Fraction = Fraction(0)
    """The mean of the points of those whom they have met."""
    same_seat: Fraction | None = None
    """In duplicate play, by how much they outscored those who had their seat at other tables."""
    final_place: int | None = None

    @property
    def points(self) -> Fraction:
        return sum((each for each in self.by_round if each is not None), Fraction(0))

    @property
    def merit(self) -> tuple[object, ...]:
        final = (True, -self.final_place) if self.final_place else (False, 0)
        return final, self.points, self.same_seat or 0, self.wins, self.rivals, self.score


def points_for(place: int, table: Result) -> Fraction:
    """The share of the others that they beat, with half for a tie. At a table of any size a win is
    worth 100, last place nothing, and the mean is 50."""
    beaten = sum(other.place > place for other in table)
    tied = sum(other.place == place for other in table) - 1
    return Fraction(WIN * (2 * beaten + tied), 2 * (len(table) - 1))


def standings(
    entrants: Iterable[int], rounds: Sequence[Round], final: Result = (), *, duplicate: bool = False
) -> list[Standing]:
    """The leader first. Those who are level in everything share a rank."""
    rows = {entrant: Standing(entrant) for entrant in entrants}
    met: dict[int, list[int]] = defaultdict(list)
    for played in rounds:
        for row in rows.values():
            row.by_round.append(BYE if row.entrant in played.byes else None)
        for table in played.tables:
            _add_table(rows, met, table)
        for entrant, margin in _same_seat_margins(played.tables) if duplicate else ():
            rows[entrant].same_seat = (rows[entrant].same_seat or 0) + margin
    points = {entrant: row.points for entrant, row in rows.items()}
    for entrant, rivals in met.items():
        rows[entrant].rivals = mean(points[rival] for rival in rivals) if rivals else Fraction(0)
    for seat in final:
        if seat.entrant is not None:
            rows[seat.entrant].final_place = seat.place
    return _ranked(rows.values())


def _add_table(rows: dict[int, Standing], met: dict[int, list[int]], table: Result) -> None:
    people = [seat.entrant for seat in table if seat.entrant is not None]
    for entrant, place, score in table:
        if entrant is not None:
            row = rows[entrant]
            row.by_round[-1] = points_for(place, table)
            row.wins, row.score = row.wins + (place == 1), row.score + score
            met[entrant] += [other for other in people if other != entrant]


def _same_seat_margins(tables: Sequence[Result]) -> Iterator[tuple[int, Fraction]]:
    scores: dict[int, dict[int, int]] = defaultdict(dict)
    for table in tables:
        for seat, (entrant, _, score) in enumerate(table):
            if entrant is not None:
                scores[seat][entrant] = score
    for alike in scores.values():
        total = sum(alike.values())
        for entrant, score in alike.items() if len(alike) > 1 else ():
            yield entrant, score - Fraction(total - score, len(alike) - 1)


def _ranked(rows: Iterable[Standing]) -> list[Standing]:
    order = sorted(rows, key=lambda row: row.merit, reverse=True)
    for at, row in enumerate(order):
        row.rank = order[at - 1].rank if at and order[at - 1].merit == row.merit else at + 1
    return order
