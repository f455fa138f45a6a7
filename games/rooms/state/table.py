"""Who is at a room's table, and what state it is in: a pure fold of its log, with no rules."""

from itertools import count
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from games.rooms.state import entries
from games.rooms.state.entries import Absence, Arrangement, Entry, Loan, Seat, Verdict
from games.rooms.state.setup.options import Setup, Visibility
from games.rooms.state.setup.stakes import Stakes

Status = Literal["lobby", "playing", "finished", "closed"]
Access = Literal["seated", "watching", "outside", "waiting", "refused"]

_BY_OPENNESS: tuple[Visibility, ...] = ("private", "approval", "public")


class Table(msgspec.Struct, frozen=True):
    setup: Setup
    host: int | None
    status: Status = "lobby"
    game_id: str | None = None
    paused: bool = False
    seats: tuple[Seat, ...] = ()
    requests: tuple[int, ...] = ()
    admitted: frozenset[int] = frozenset()
    refused: frozenset[int] = frozenset()
    kicked: frozenset[int] = frozenset()
    refusals: tuple[entries.Refused, ...] = ()
    loan: Loan | None = None
    met_in: Visibility = "private"
    """The most open that the room was as this game's people sat down, or as it started."""
    next_options: dict[str, Any] = {}
    stakes: Stakes | None = None
    verdict: Verdict | None = None
    claimed_by: int | None = None
    too_long: bool = False
    practice: bool = False
    """This game began at another's position, or has had a turn taken back."""
    take_backs: int = 0
    arrangement: Arrangement | None = None

    @classmethod
    def opened(cls, entry: Entry) -> "Table":
        assert isinstance(entry, entries.Opened)
        host, admitted = None if entry.arrangement else entry.player, frozenset({entry.player})
        return cls(entry.setup, host, admitted=admitted, arrangement=entry.arrangement)

    @property
    def people(self) -> list[int]:
        return [seat.holder for seat in self.seats if seat.holder is not None]

    @property
    def host_seat(self) -> int | None:
        return None if self.host is None else self.seat_of(self.host)

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.setup.seats[-1]

    @property
    def is_slow(self) -> bool:
        return self.setup.room_options.is_slow

    @property
    def among_strangers(self) -> bool:
        """A game is being played by people who may have found each other in the list."""
        return self.status == "playing" and self.met_in != "private"

    @property
    def openness(self) -> Visibility:
        """What the rules for absence go by, so that hiding a room loosens none of them."""
        if self.arrangement and sum(seat.player is not None for seat in self.seats) > 1:
            # There is no host to call for a stand-in.
            return "public"
        return max(self.met_in, self.setup.visibility, key=_BY_OPENNESS.index)

    @property
    def may_pause(self) -> bool:
        return self.status == "playing" and self.openness == "private"

    @property
    def may_admit(self) -> bool:
        """Whether someone who was admitted now would have a seat, or could watch."""
        return self.setup.room_options.spectators or (self.status == "lobby" and not self.is_full)

    def may_ask_at(self, player: int) -> float | None:
        """When they may next ask to be admitted. None for never."""
        times = [each.may_ask_at for each in self.refusals if each.player == player]
        return times[-1] if times else 0

    def seat_of(self, player: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.holder == player:
                return index
        return None

    def is_idle(self, player: int) -> bool:
        return any(seat.idle and seat.player == player for seat in self.seats)

    def access(self, player: int) -> Access:
        if self.seat_of(player) is not None:
            return "seated"
        if player == self.host:
            return "watching"
        if self.setup.visibility == "approval" and player not in self.admitted:
            if player in self.requests:
                return "waiting"
            return "refused" if player in self.refused else "outside"
        allowed = self.setup.room_options.spectators and player not in self.kicked
        return "watching" if allowed else "outside"

    def may_watch(self, player: int) -> bool:
        return self.access(player) in ("seated", "watching")

    def after(self, entry: Entry) -> "Table":
        """The same object when the entry, like a move or a message, changes nothing here."""
        match entry:
            case entries.About():
                return self._after_person(entry)
            case entries.Configured(setup, later):
                requests = self.requests if setup.visibility == "approval" else ()
                paused = self.paused and setup.visibility == "private"
                return replace(
                    self, setup=setup, requests=requests, paused=paused, next_options=later
                )
            case entries.BotAdded(level, name):
                return replace(self, seats=with_bot(self.seats, level, name))
            case entries.BotRemoved(seat):
                return replace(self, seats=self.seats[:seat] + self.seats[seat + 1 :])
            case entries.Paused() | entries.Unpaused():
                return replace(self, paused=isinstance(entry, entries.Paused))
            case entries.Closed():
                return replace(self, status="closed", seats=())
        return self._after_game(entry)

    def staying(self) -> tuple[Seat, ...]:
        """The seats that go on to another game."""
        kept = (seat for seat in self.seats if seat.bot or seat.holder is not None)
        return tuple(replace(seat, stand_in=None, idle=False) for seat in kept)

    def _after_game(self, entry: Entry) -> "Table":
        match entry:
            case entries.Started():
                return self._after_start(entry)
            case entries.TookBack():
                return replace(self, practice=True, take_backs=self.take_backs + 1)
            case entries.Finished():
                return self._after_finish(entry)
            case entries.Reopened():
                return replace(self._cleared(), status="lobby", game_id=None, seats=self.staying())
        return self

    def _cleared(self) -> "Table":
        table = replace(self, stakes=None, verdict=None, claimed_by=None, too_long=False)
        return replace(table, practice=False, take_backs=0)

    def _after_start(self, entry: entries.Started) -> "Table":
        table = replace(self._cleared(), status="playing", game_id=entry.game_id, seats=entry.seats)
        met_in = self.openness if len(table.people) > 1 else self.setup.visibility
        return replace(
            table, met_in=met_in, stakes=entry.stakes, loan=None, practice=entry.practice
        )

    def _after_finish(self, entry: entries.Finished) -> "Table":
        options = replace(self.setup.room_options, **self.next_options)
        return replace(
            self,
            status="finished",
            setup=replace(self.setup, room_options=options),
            next_options={},
            met_in="private",
            paused=False,
            verdict=entry.verdict,
            claimed_by=entry.claimed_by,
            too_long=entry.too_long,
        )

    def _after_person(self, entry: entries.About) -> "Table":
        player = entry.player
        requests = tuple(each for each in self.requests if each != player)
        match entry:
            case entries.Joined():
                seats = (*self.seats, Seat(player))
                host = player if self.host is None and not self.arrangement else self.host
                admitted = self.admitted | {player}
                table = replace(self, seats=seats, host=host, admitted=admitted, requests=requests)
                # Whoever sits down first has met nobody yet.
                return replace(table, met_in=self.openness if self.people else "private")
            case entries.Left() | entries.Unseated():
                return replace(self._without(player, "left"), requests=requests)
            case entries.Kicked():
                table = self._without(player, "kicked")
                return replace(table, requests=requests, kicked=self.kicked | {player})
            case entries.Asked():
                return replace(self, requests=(*requests, player))
            case entries.Admitted():
                return replace(self, requests=requests, admitted=self.admitted | {player})
            case entries.Refused():
                refused, refusals = self.refused | {player}, (*self.refusals, entry)
                return replace(self, requests=requests, refused=refused, refusals=refusals)
            case entries.MadeHost():
                table = self._without_loan_from(player)
                return replace(table, host=player, loan=entry.loan or table.loan)
        return self._after_own_seat(entry)

    def _after_own_seat(self, entry: entries.About) -> "Table":
        player = entry.player
        match entry:
            case entries.ChoseColor(_, color):
                chosen = (replace(s, color=color) if s.player == player else s for s in self.seats)
                return replace(self, seats=tuple(chosen))
            case entries.Dropped():
                return self._with_stand_in(player, "dropped", idle=entry.idle)
            case entries.Returned():
                return self._with_stand_in(player, None)
        return self

    def _without(self, player: int, why: Absence) -> "Table":
        if self.status == "lobby":
            table = replace(self, seats=tuple(s for s in self.seats if s.player != player))
        else:
            table = self._with_stand_in(player, why)
        table = table._without_loan_from(player)
        if player != self.host:
            return table
        heir = next(iter(table.people), None)
        return replace(table, host=heir, paused=self.paused and heir is not None)

    def _without_loan_from(self, player: int) -> "Table":
        return replace(self, loan=None) if self.loan and self.loan.lender == player else self

    def _with_stand_in(self, player: int, why: Absence | None, *, idle: bool = False) -> "Table":
        seats = (
            replace(s, stand_in=why, idle=idle) if s.holder == player else s for s in self.seats
        )
        return replace(self, seats=tuple(seats))


def with_bot(seats: tuple[Seat, ...], level: str, name: str | None = None) -> tuple[Seat, ...]:
    taken = {seat.number for seat in seats}
    number = next(n for n in count(1) if n not in taken)
    return (*seats, Seat(bot=level, number=number, name=name))
