"""Who is at a room's table, and what state it is in: a pure fold of its log, with no rules."""

from itertools import count
from typing import Literal

import msgspec
from msgspec.structs import replace

from games.rooms import entries
from games.rooms.entries import Absence, Entry, Seat
from games.rooms.options import Setup

Status = Literal["lobby", "playing", "finished", "closed"]
Access = Literal["seated", "watching", "outside", "waiting", "refused"]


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

    @classmethod
    def opened(cls, entry: Entry) -> "Table":
        assert isinstance(entry, entries.Opened)
        return cls(entry.setup, entry.player, admitted=frozenset({entry.player}))

    @property
    def people(self) -> list[int]:
        return [seat.holder for seat in self.seats if seat.holder is not None]

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.setup.engine.max_seats

    def seat_of(self, player: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.holder == player:
                return index
        return None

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
            case entries.Configured(setup):
                requests = self.requests if setup.visibility == "approval" else ()
                paused = self.paused and setup.visibility == "private"
                return replace(self, setup=setup, requests=requests, paused=paused)
            case entries.BotAdded(level):
                return replace(self, seats=with_bot(self.seats, level))
            case entries.BotRemoved(seat):
                return replace(self, seats=self.seats[:seat] + self.seats[seat + 1 :])
            case entries.Started():
                return replace(self, status="playing", game_id=entry.game_id, seats=entry.seats)
            case entries.Finished():
                return replace(self, status="finished")
            case entries.Reopened():
                return replace(self, status="lobby", game_id=None, seats=self.staying())
            case entries.Paused() | entries.Unpaused():
                return replace(self, paused=isinstance(entry, entries.Paused))
            case entries.Closed():
                return replace(self, status="closed", seats=())
        return self

    def staying(self) -> tuple[Seat, ...]:
        """The seats that go on to another game."""
        return tuple(replace(s, stand_in=None) for s in self.seats if s.bot or s.holder is not None)

    def _after_person(self, entry: entries.About) -> "Table":
        player = entry.player
        requests = tuple(each for each in self.requests if each != player)
        match entry:
            case entries.Joined():
                seats = (*self.seats, Seat(player))
                host = player if self.host is None else self.host
                admitted = self.admitted | {player}
                return replace(self, seats=seats, host=host, admitted=admitted, requests=requests)
            case entries.Left():
                return replace(self._without(player, "left"), requests=requests)
            case entries.Kicked():
                table = self._without(player, "kicked")
                return replace(table, requests=requests, kicked=self.kicked | {player})
            case entries.Asked():
                return replace(self, requests=(*requests, player))
            case entries.Admitted():
                return replace(self, requests=requests, admitted=self.admitted | {player})
            case entries.Refused():
                return replace(self, requests=requests, refused=self.refused | {player})
            case entries.MadeHost():
                return replace(self, host=player)
            case entries.Dropped():
                return self._with_stand_in(player, "dropped")
            case entries.Returned():
                return self._with_stand_in(player, None)
        return self

    def _without(self, player: int, why: Absence) -> "Table":
        if self.status == "lobby":
            table = replace(self, seats=tuple(s for s in self.seats if s.player != player))
        else:
            table = self._with_stand_in(player, why)
        if player != self.host:
            return table
        heir = next(iter(table.people), None)
        return replace(table, host=heir, paused=self.paused and heir is not None)

    def _with_stand_in(self, player: int, why: Absence | None) -> "Table":
        seats = tuple(replace(s, stand_in=why) if s.holder == player else s for s in self.seats)
        return replace(self, seats=seats)


def with_bot(seats: tuple[Seat, ...], level: str) -> tuple[Seat, ...]:
    taken = {seat.number for seat in seats}
    return (*seats, Seat(bot=level, number=next(n for n in count(1) if n not in taken)))
