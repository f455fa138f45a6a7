"""A room in this process, so that an outage can end at an exact point in its work."""

import asyncio

import pytest
from django.db import OperationalError

from accounts.identity import Person
from accounts.models import Player
from accounts.refusals import Refusal
from games.engines.chance import RandomChance
from games.rooms.bots import site_bots
from games.rooms.clock import Clock, site_clock
from games.rooms.live.hub import Hub
from games.rooms.state import entries
from games.rooms.store import log
from games.rooms.store.rooms import NewRoom, open_room

TIMER = 30


class StillClock(Clock):
    def __init__(self):
        self.moment = site_clock().now()

    def now(self):
        return self.moment


class Listener:
    async def deliver(self, text):
        pass

    deliver_pieces = deliver


def refused():
    raise OperationalError("connection refused")


@pytest.mark.django_db(transaction=True)
def test_a_restart_of_the_clocks_that_waited_out_the_outage_charges_nobody(monkeypatch):
    ada = Player.objects.create(name="Ada")
    wanted = NewRoom("island", options={"turn_timer": TIMER}, bots=["beginner"], start=True)
    stored = open_room(ada.pk, wanted, site_bots(), RandomChance())
    clock, commit = StillClock(), log.commit

    def commit_when_back(appends):
        monkeypatch.setattr(log, "commit", commit)
        clock.moment += 2 * TIMER
        return commit(appends)

    async def main():
        hub = Hub(site_bots(), 3600, None, clock, RandomChance())
        try:
            room = await hub.room(stored.pk, stored.code)
            await room.enter(Listener(), Person.of(ada))
            with pytest.raises(Refusal):
                await hub.services.database.run(refused)
            monkeypatch.setattr(log, "commit", commit_when_back)
            before = room.replica.n
            await room._keep_time()
            return room.replica, before
        finally:
            await hub.stop()

    replica, before = asyncio.run(main())
    assert {type(logged.entry) for logged in log.read(stored.pk, before)} == {entries.Resumed}
    assert replica.clocks_restarted == clock.moment
