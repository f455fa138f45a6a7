"""A room with no server: the real judge, log and deadlines, on a clock that the test turns."""

import random
from contextlib import suppress
from itertools import count

import msgspec
import pytest

from accounts.refusals import Refusal
from games.engines.chance import RandomChance
from games.rooms.bots import site_bots
from games.rooms.live.deadlines import Deadlines
from games.rooms.live.presence import Attendance
from games.rooms.protocol import commands
from games.rooms.rules import moves, seating
from games.rooms.rules.judge import judge
from games.rooms.state import entries
from games.rooms.state.entries import Entry, Logged
from games.rooms.state.replica import Replica
from games.rooms.state.setup.options import new_setup
from games.rooms.state.waits import turn_deadline
from tests.harness.play import eager

TICK = 2


class Rehearsal:
    """Players are numbered from 1, who is the host. All of them are seated and connected."""

    def __init__(self, people=2, game="railway", visibility="public", guests=(), **options):
        self.now = 0.0
        self.rng = random.Random(0)
        self.chance = RandomChance(self.rng)
        self.accounts = dict.fromkeys(guests)
        self.log = [Logged(1, 0, entries.Opened(1, new_setup(game, visibility, options)))]
        self.replica = Replica(self.log)
        self.attendance = Attendance()
        self._deadlines = Deadlines(self.replica, self.attendance, 1)
        self._ids = map(str, count())
        for player in range(1, people + 1):
            self.commit([entries.Joined(player)])
            self.connect(player)

    @property
    def table(self):
        return self.replica.table

    @property
    def game(self):
        return self.replica.running

    def seat(self, player):
        return next(at for at, seat in enumerate(self.table.seats) if seat.player == player)

    def deadline(self, player):
        return turn_deadline(self.replica, self.seat(player))

    def on_turn(self):
        return self.table.seats[self.game.view().turn].player

    def results(self):
        """By player and rival, for those who are compared."""
        players = [seat.player for seat in self.table.seats]
        return {
            (player, rival): result
            for player, row in zip(players, self.table.verdict.results, strict=True)
            for rival, result in zip(players, row, strict=True)
            if result is not None
        }

    def commit(self, made):
        for entry in made:
            stored = msgspec.json.decode(msgspec.json.encode(entry), type=Entry)
            self.log.append(Logged(len(self.log) + 1, self.now, stored))
            self.replica.apply(self.log[-1])

    def do(self, player, kind, /, **fields):
        command = msgspec.convert({"type": kind, "id": next(self._ids), **fields}, commands.Change)
        room = self.replica, player, command, self.attendance.present
        self.commit(judge(*room, site_bots(), self.chance, self.accounts, self.now))
        self._keep_time()
        return self

    def refusal(self, player, kind, /, **fields):
        with pytest.raises(Refusal) as refused:
            self.do(player, kind, **fields)
        return refused.value

    def add_bots(self, count):
        for _ in range(count):
            self.do(1, "add_bot", level="beginner")
        return self

    def attempt(self, player, kind, /, **fields):
        if player in self.attendance.here:
            with suppress(Refusal):
                self.do(player, kind, **fields)

    def act(self, player, **action):
        self.do(player, "come_back")
        self.do(player, "act", seq=self.game.seq, action=action or self._choice(self.seat(player)))

    def connect(self, player):
        if player not in self.attendance.here and player not in self.table.kicked:
            self._deadlines.observe(self.now)
            self.attendance.arrive(player)
            self._keep_time()

    def disconnect(self, player):
        self.attendance.depart(player)
        self._deadlines.observe(self.now)

    def remove(self, player, how=entries.Kicked):
        """As a moderator does, or as deleting an account does with `Left`."""
        if player in self.table.people:
            self.commit(seating.with_heir(self.table, [how(player)]))
            self.disconnect(player)

    def wait(self, seconds):
        """Only bots and timers move."""
        for _ in range(0, seconds, TICK):
            self.now += TICK
            self._keep_time()
            self._move_one(())

    def play(self, turns, without=()):
        """Bots and whoever is connected move at once, until nobody can or these turns are over."""
        people = self.attendance.here - set(without)
        until = self.game.turn + turns if self.game else 0
        while self.game and self.game.turn < until and self._move_one(people):
            pass
        return self

    def _move_one(self, people):
        if not self.game or self.table.paused or not self.attendance.here:
            return False
        for at in self.game.awaited:
            seat = self.table.seats[at]
            if seat.holder in people:
                self.act(seat.holder)
                return True
            if seat.is_automatic:
                action = self.game.engine.read_action(self._choice(at))
                self.commit(moves.move(self.replica, at, action, "bot", self.chance))
                return True
        return False

    def _choice(self, seat):
        return eager({"legal": msgspec.to_builtins(self.game.legal(seat))}, self.rng)

    def _keep_time(self):
        deadlines = self._deadlines
        while any(map(self.table.may_watch, self.attendance.here)):
            deadlines.observe(self.now)
            if not (made := deadlines.due(self.now, self.chance)):
                return
            self.commit(made)
            deadlines.interrupted &= made != [entries.Resumed()]
