"""One process's live rooms, and the background work that keeps them true to the database."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from channels.layers import get_channel_layer
from django.conf import settings

from accounts.refusals import Refusal
from games.engines.chance import Chance, RandomChance
from games.rooms import metrics
from games.rooms.bots import Bots, site_bots
from games.rooms.clock import Clock, site_clock
from games.rooms.cluster.leases import NOBODY, Lease
from games.rooms.cluster.nudges import PEOPLE_CHANGED, Nudges
from games.rooms.cluster.survey import Surveyor
from games.rooms.cluster.uptime import Uptime
from games.rooms.live import passes
from games.rooms.live.doorway import Doorway
from games.rooms.live.room import LiveRoom
from games.rooms.live.services import Services
from games.rooms.live.sweeper import Sweeper
from games.rooms.state.replica import Replica
from games.rooms.store import housekeeping, log
from games.rooms.store.database import Database
from games.rooms.supervisor import Supervisor

logger = logging.getLogger(__name__)

IDLE_SECONDS = 20
MOST_UNATTENDED = 500
HOUSEKEEPING_SECONDS = 600
ROOMS_AT_A_STRETCH = 25


class Hub:
    tick_seconds = 0.25
    poll_seconds = 1.0

    def __init__(
        self, bots: Bots, bot_delay: float, layer: Any, clock: Clock, chance: Chance
    ) -> None:
        nudges = Nudges(layer, self._nudged)
        self.services = Services(
            clock, chance, bots, bot_delay, Database(), Lease(), nudges, Supervisor(), Uptime()
        )
        self.doorway = Doorway(self.services.database)
        self.rooms: dict[int, LiveRoom] = {}
        self._loading: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.passes: set[passes.Pass] = set()
        self._surveyor = Surveyor(self.services.lease)
        self._sweeper = Sweeper(self.services, self.room)
        self._poll_now = asyncio.Event()
        self._jobs: list[tuple[str, Callable[[], Awaitable[None]], float]] = []
        self._chores = Database()
        self._started = False
        self.every(HOUSEKEEPING_SECONDS, "housekeeping", lambda: housekeeping.sweep(clock.now()))

    @classmethod
    def from_settings(cls) -> "Hub":
        return cls(
            site_bots(), settings.BOT_DELAY, get_channel_layer(), site_clock(), RandomChance()
        )

    def every(self, seconds: float, name: str, job: Callable[[], object]) -> None:
        """Before the start: repeat a blocking job beside play, on a thread that no move needs."""

        async def run() -> None:
            await self._chores.run(job)

        self._jobs.append((name, run, seconds))

    def start(self) -> None:
        """Daphne has no lifespan events, so `serve` calls this, and so does every socket."""
        if self._started:
            return
        self._started = True
        metrics.ROOMS.set_function(lambda: len(self.rooms))
        supervisor = self.services.supervisor
        self.services.nudges.start(supervisor)
        self._poll_now.set()
        supervisor.repeat("the tick", self.tick, self.tick_seconds)
        supervisor.repeat("the poll", self._poll_when_due, self.tick_seconds / 2)
        for job in self._jobs:
            supervisor.repeat(*job)

    async def stop(self) -> None:
        services = self.services
        await services.supervisor.stop()
        services.bots.close()
        # If the database is away, the lease lapses by itself.
        with suppress(Refusal):
            await services.database.run(services.lease.release)
            if self._started:
                await services.database.run(self._sweeper.vouch, services.clock.now())
        await services.database.close()
        await self._chores.close()

    async def room(self, room_id: int, code: str) -> LiveRoom:
        # After a restart a table's sockets come together, and the first loads it for them all.
        async with self._loading.setdefault(room_id, asyncio.Lock()):
            if room_id not in self.rooms:
                replica = await self.services.database.run(_load, room_id)
                self.rooms[room_id] = LiveRoom(room_id, code, replica, self.services)
                self.services.nudges.follow(room_id)
            return self.rooms[room_id]

    def people_changed(self) -> None:
        self._poll_now.set()

    def _nudged(self, room_id: int, n: int) -> None:
        if n == PEOPLE_CHANGED:
            self.people_changed()
        elif room := self.rooms.get(room_id):
            room.heard_of(n)

    async def tick(self) -> None:
        """Let each room act on what has fallen due, and drop those that everyone has left."""
        now = self.services.clock.now()
        async for room in _unhurried(list(self.rooms.values())):
            if now > room.last_used + IDLE_SECONDS and not room.is_needed(now):
                del self.rooms[room.id]
                self.services.nudges.unfollow(room.id)
                continue
            try:
                room.tick()
            except Exception:
                logger.exception("Room %s: its tick failed", room.code)

    async def _poll_when_due(self) -> None:
        shared = any(room.attendance.elsewhere for room in self.rooms.values())
        hurry = shared and not self.services.nudges.working
        with suppress(TimeoutError):
            async with asyncio.timeout(self.tick_seconds / 2 if hurry else self.poll_seconds):
                await self._poll_now.wait()
        self._poll_now.clear()
        await self.poll()

    async def poll(self) -> None:
        """Nudges can be lost, so this is what guarantees that every room catches up."""
        services, rooms = self.services, list(self.rooms.values())
        here = {room.id: room.attendance.here for room in rooms}
        survey = await services.database.run(self._surveyor.survey, here)
        await passes.check(self.passes, survey.recent_changes, services.database)
        for room_id in survey.our_people_changed:
            services.nudges.tell(room_id, PEOPLE_CHANGED)
        for room in rooms:
            room.heard_of(survey.heads.get(room.id, 0))
        async for room in _unhurried(rooms):
            changed = room.attendance.among(survey.changed_players)
            try:
                await room.hear(survey.elsewhere.get(room.id, NOBODY), refresh=changed)
            except Refusal:
                # The database is away, for every other room too.
                raise
            except Exception:
                logger.exception("Room %s: its poll failed", room.code)
        await self._sweeper.sweep(MOST_UNATTENDED - sum(not people for people in here.values()))


async def _unhurried(rooms: Sequence[LiveRoom]) -> AsyncIterator[LiveRoom]:
    """Lets moves through on the way, so that none waits for a walk round every room."""
    for count, room in enumerate(rooms, 1):
        yield room
        if count % ROOMS_AT_A_STRETCH == 0:
            await asyncio.sleep(0)


def _load(room_id: int) -> Replica:
    entries = log.read(room_id)
    return Replica(entries, log.stored_replay(entries))
