"""A room that this process holds: people come and go, and its deadlines fall due."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Collection, Coroutine

from accounts.identity import Person
from accounts.languages import ENGLISH
from accounts.refusals import Refusal
from accounts.words import say
from games.rooms import metrics
from games.rooms.cluster.leases import LEASE_SECONDS, NOBODY, Elsewhere
from games.rooms.live.changes import Journal
from games.rooms.live.deadlines import Deadlines
from games.rooms.live.services import Services
from games.rooms.live.viewers import Socket, Viewer
from games.rooms.state import entries
from games.rooms.state.entries import Entry
from games.rooms.state.replica import Replica
from games.rooms.state.waits import TAKEOVER_SECONDS, next_due

logger = logging.getLogger(__name__)


class LiveRoom:
    def __init__(self, room_id: int, code: str, replica: Replica, services: Services) -> None:
        self.id = room_id
        self.code = code
        self.replica = replica
        self.services = services
        self.journal = Journal(room_id, replica, services, code)
        self.attendance = self.journal.attendance
        self._audience = self.journal.audience
        self.last_used = now = services.clock.now()
        self._deadlines = Deadlines(replica, self.attendance, services.bot_delay, services.uptime)
        self._deadlines.playing_since = now
        self._interruptions = services.database.interruptions
        self._unpublished = False
        self._calm_at: object = None
        self._chores: dict[str, asyncio.Task[None]] = {}

    async def enter(self, socket: Socket, person: Person | None, language: str = ENGLISH) -> Viewer:
        services, attendance = self.services, self.attendance
        self.last_used = now = services.clock.now()
        await self.journal.catch_up()
        others = await services.database.run(services.lease.elsewhere, [self.id])
        await self.hear(others.get(self.id, NOBODY), refresh=self.replica.players)
        if not attendance.here and attendance.elsewhere:
            # Those leases may be a dead process's, and then the clocks will restart.
            self._deadlines.held_until = now + LEASE_SECONDS

        viewer = Viewer(socket, self._admit(person), language=language)
        self._deadlines.observe(now)
        attendance.arrive(viewer.player)
        try:
            await self._keep_time()
            attendance.refuse_unwelcome(self.replica.table, viewer.player)
        except BaseException:
            attendance.depart(viewer.player)
            raise
        self._audience.viewers.append(viewer)
        try:
            await self._people_changed(viewer)
        except BaseException:
            await self.exit(viewer)
            raise
        return viewer

    async def exit(self, viewer: Viewer) -> None:
        if self.journal.remove(viewer):
            self.last_used = self.services.clock.now()
            await self._people_changed(viewer)

    async def hear(self, others: Elsewhere, refresh: Collection[int] = ()) -> None:
        """Take in who is on other processes, and look again at players who have changed."""
        attendance = self.attendance
        wanted = attendance.strangers(others.present).union(refresh)
        if not wanted and others.present == attendance.elsewhere:
            return
        await self.journal.meet(wanted)
        if attendance.hear(others):
            self._deadlines.interrupted = True
        await self.journal.dismiss_unwelcome()
        self._audience.room_changed()
        self._unpublished = True
        self.journal.update_bots()

    async def wake(self) -> None:
        """Play a slow game on, for as long as that needs no person."""
        self.last_used = now = self.services.clock.now()
        await self.journal.catch_up()
        if not self.journal.plays:
            self._deadlines.playing_since = now
        self.journal.wrote_last = True
        try:
            await self._keep_time()
        except Exception:
            # Or every tick would try again.
            self.journal.wrote_last = False
            raise
        finally:
            self.journal.update_bots()

    def is_needed(self, now: float) -> bool:
        """Someone is here, or this process has a slow game's next move to make."""
        if self.attendance.here:
            return True
        due_at = next_due(self.replica, now) if self.journal.plays else None
        return due_at is not None and due_at <= now + TAKEOVER_SECONDS

    def tick(self) -> None:
        if not (self.attendance.here or self.journal.plays):
            return
        if self._unpublished:
            self._chore("publishing", self._publish)
        # Most rooms are only waiting for a person, and need no look until something changes.
        if self._calm_at == self._circumstances:
            return
        now = self._observe()
        self._calm_at = self._circumstances if self._deadlines.is_calm(now) else None
        if self._deadlines.is_due(now) and self.journal.plays:
            self._chore("keeping time", self._keep_time)

    def heard_of(self, n: int) -> None:
        if n > self.replica.n:
            self.services.supervisor.once(f"catching up room {self.code}", self.journal.reach(n))

    def _admit(self, person: Person | None) -> int:
        if person is None:
            if self.replica.table.kicked:
                # Otherwise anyone who is kicked could come straight back with no name.
                raise Refusal(
                    "unauthorized", say("room.name_to_enter", "Choose a name to enter this room.")
                )
            player = -1 - secrets.randbits(48)
        else:
            player = self.attendance.known_as(person, self.replica)
            self.attendance.meet({player: person})
        self.attendance.refuse_unwelcome(self.replica.table, player)
        return player

    async def _people_changed(self, viewer: Viewer) -> None:
        self._audience.room_changed()
        if self.replica.table.seat_of(viewer.player) is not None:
            await self._publish()
        else:
            # The rest hear at the next tick, so that a crowd's arrival costs a few messages each.
            self._unpublished = True
            if viewer in self._audience.viewers:
                await self._audience.publish(only=viewer)
        self.journal.update_bots()

    async def _publish(self) -> None:
        self._unpublished = False
        await self._audience.publish()

    @property
    def _circumstances(self) -> object:
        """Everything but the time that decides what falls due."""
        people = self.attendance.here, self.attendance.elsewhere
        outages = self.services.database.interruptions, self._deadlines.interrupted
        return self.replica.n, people, outages

    def _observe(self) -> float:
        if self._interruptions != self.services.database.interruptions:
            self._interruptions = self.services.database.interruptions
            self._deadlines.interrupted = True
        self._deadlines.observe(now := self.services.clock.now())
        return now

    async def _keep_time(self) -> None:
        def due() -> list[Entry]:
            return self._deadlines.due(self._observe(), self.services.chance)

        while self.journal.plays and self._deadlines.is_due(self._observe()):
            before = self._interruptions
            match await self.journal.submit(due):
                # One that waited out an outage is stamped from before its end, and won't do.
                case [entries.Resumed()] if before == self.services.database.interruptions:
                    self._deadlines.interrupted = False
                case [entries.Moved(seat=seat, by="watchdog"), *_]:
                    metrics.WATCHDOG_MOVES.inc()
                    why = self.journal.bots.trouble.get(seat, "no process had asked it")
                    logger.error(
                        "Room %s: the watchdog moved for seat %d: %s", self.code, seat, why
                    )

    def _chore(self, name: str, work: Callable[[], Coroutine[object, object, None]]) -> None:
        """Start it in the background, unless it is already under way."""
        if name not in self._chores or self._chores[name].done():
            self._chores[name] = self.services.supervisor.once(
                f"{name} in room {self.code}", work()
            )
