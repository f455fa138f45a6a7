"""The one path that every change to a live room takes: judge, commit, apply, send."""

import asyncio
import weakref
from collections.abc import Collection, Sequence
from functools import partial

from msgspec.structs import replace

from accounts import identity
from accounts.refusals import Refusal
from games.rooms.live.bot_seats import BotSeats
from games.rooms.live.description import Description
from games.rooms.live.presence import Attendance
from games.rooms.live.services import Services
from games.rooms.live.viewers import Audience, Viewer
from games.rooms.protocol import commands
from games.rooms.rules import seating
from games.rooms.rules.bot_names import named
from games.rooms.rules.guests import refuse_guests_entries
from games.rooms.rules.judge import Judge, judge
from games.rooms.state import entries
from games.rooms.state.entries import Entry, Logged
from games.rooms.state.happenings import Agenda
from games.rooms.state.replica import Replica
from games.rooms.state.setup.stakes import accounts_of
from games.rooms.store import log
from games.rooms.store.finished_games import finished_game
from games.rooms.store.log import Append


class Journal:
    """Writes one room's log, and keeps its replica, viewers and bots up with whatever is in it."""

    def __init__(self, room_id: int, replica: Replica, services: Services, code: str) -> None:
        self._room_id = room_id
        self._replica = replica
        self._services = services
        self._lock = asyncio.Lock()
        self.wrote_last = False
        """Or it has since been woken to carry on from there."""
        self.attendance = Attendance()
        describe = partial(Description, code, replica, self.attendance, services.bots)
        self.audience = Audience(replica, services.clock, describe)
        # With no cycle, a room that is dropped is freed without a full garbage collection.
        self.bots = BotSeats(code, replica, services, partial(Journal.submit, weakref.proxy(self)))

    async def carry_out(self, player: int, command: commands.Change) -> None:
        """A person's command. Bots and deadlines start one step on, at `submit`."""
        if isinstance(command, commands.Act) and self._replica.table.is_idle(player):
            # Even with a move that is refused, as it will be if their stand-in was quicker.
            await self.submit(lambda: seating.come_back(self._replica.table, player))
        await self.submit(partial(self._judge, player, command))

    async def submit(self, judge: Judge) -> list[Entry]:
        """The replica may be behind the log, so a lost race, a refusal and a command that seems to
        change nothing are each judged again after catching up."""
        async with self._lock:
            while True:
                try:
                    made = judge()
                except Refusal:
                    if await self._catch_up():
                        continue
                    raise
                if made and (committed := await self._commit(made)):
                    await self._apply_and_send(committed)
                    return made
                if not await self._catch_up() and not made:
                    return made

    def _judge(self, player: int, command: commands.Change) -> list[Entry]:
        replica, services = self._replica, self._services
        present, people = self.attendance.present, self.attendance.people
        starts = isinstance(command, commands.Start | commands.Rematch)
        accounts = accounts_of(replica.table.people, people) if starts else None
        now = services.clock.now()
        made = judge(
            replica, player, command, present, services.bots, services.chance, accounts, now
        )
        refuse_guests_entries(replica.table, made, people)
        return named(replica.table, made, (person.name for person in people.values()))

    async def _commit(self, made: Sequence[Entry]) -> Sequence[Logged]:
        """Gives nothing if another process took their place in the log."""
        services, replica = self._services, self._replica
        now = services.clock.now()
        append = Append.following(self._room_id, replica.n, replica.table, made, now)
        append = replace(append, agenda=Agenda.after(replica, append.log, self.attendance.present))
        if append.finishes_game:
            game = await finished_game(append, replica, services.database)
            append = replace(append, finished=game)
        if not await services.database.commit(append):
            return ()
        services.nudges.tell(self._room_id, append.log[-1].n)
        self.wrote_last = True
        return append.log

    async def _apply_and_send(self, news: Sequence[Logged]) -> None:
        replica, audience = self._replica, self.audience
        about = (each.entry.player for each in news if isinstance(each.entry, entries.About))
        # A room that has only just been loaded has met nobody yet.
        earlier = () if self.attendance.people else replica.players
        await self.meet(self.attendance.strangers((*earlier, *about)))
        for logged in news:
            if logged.n <= replica.n:
                continue
            table, conduct = replica.table, replica.conduct
            replica.apply(logged)
            if isinstance(logged.entry, entries.Moved) and not replica.clocks:
                # The last move and the end are committed together, and are sent as one state.
                replica.apply(news[logged.n + 1 - news[0].n])
            if replica.table is not table or replica.conduct is not conduct:
                audience.room_changed()
            if replica.table is not table:
                await self.dismiss_unwelcome()
            await audience.announce(logged)
        self.update_bots()

    async def catch_up(self) -> None:
        """Apply and send what other processes have committed."""
        async with self._lock:
            await self._catch_up()

    async def reach(self, n: int) -> None:
        """Catch up, unless whoever held the lock already has."""
        async with self._lock:
            if self._replica.n < n:
                await self._catch_up()

    async def _catch_up(self) -> bool:
        news = await self._services.database.run(log.read, self._room_id, self._replica.n)
        if news:
            self.wrote_last = False
            await self._apply_and_send(news)
        return bool(news)

    async def meet(self, players: Collection[int]) -> None:
        """Read their names, and whether they are banned."""
        if players:
            self.attendance.meet(await self._services.database.run(identity.people, players))

    async def dismiss_unwelcome(self) -> None:
        for viewer in list(self.audience.viewers):
            try:
                self.attendance.refuse_unwelcome(self._replica.table, viewer.player)
            except Refusal as refusal:
                if self.remove(viewer):
                    await viewer.socket.dismiss(refusal)

    def remove(self, viewer: Viewer) -> bool:
        """False if it had gone already."""
        if viewer not in self.audience.viewers:
            return False
        self.audience.viewers.remove(viewer)
        self.attendance.depart(viewer.player)
        return True

    @property
    def plays(self) -> bool:
        """Whether this process runs the room's bots and clocks. A slow game needs no watcher."""
        table = self._replica.table
        return (table.is_slow and self.wrote_last) or self.attendance.is_watching(table)

    def update_bots(self) -> None:
        ours = self.wrote_last or not self.attendance.elsewhere
        self.bots.update(watched=self.plays, present=self.attendance.present, ours=ours)
