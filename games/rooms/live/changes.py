"""The one path that every change to a live room takes: judge, commit, apply, announce."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from msgspec.structs import replace

from accounts.refusals import Refusal
from games.rooms.live.services import Services
from games.rooms.state.entries import Entry, Logged
from games.rooms.state.replica import Replica
from games.rooms.store import log
from games.rooms.store.finished_games import finished_game
from games.rooms.store.log import Append

Judge = Callable[[], list[Entry]]
"""Looks at the replica as it is now, and gives the entries to add or raises a `Refusal`."""


class Journal:
    def __init__(
        self,
        room_id: int,
        replica: Replica,
        services: Services,
        apply: Callable[[Sequence[Logged]], Awaitable[None]],
    ) -> None:
        self._room_id = room_id
        self._replica = replica
        self._services = services
        self._apply = apply
        self._lock = asyncio.Lock()
        self.wrote_last = False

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
                if made and await self._commit(made):
                    return made
                if not await self._catch_up() and not made:
                    return made

    async def catch_up(self) -> None:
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
            await self._apply(news)
        return bool(news)

    async def _commit(self, made: Sequence[Entry]) -> bool:
        services, replica = self._services, self._replica
        now = services.clock.now()
        append = Append.following(self._room_id, replica.n, replica.table, made, now)
        if append.finishes_game:
            earlier = await services.database.run(log.read, self._room_id)
            game = await finished_game(append, earlier[: replica.n], services.database)
            append = replace(append, finished=game)
        if not await services.database.commit(append):
            return False
        services.nudges.tell(self._room_id, append.log[-1].n)
        self.wrote_last = True
        await self._apply(append.log)
        return True
