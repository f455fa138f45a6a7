"""A crowd that arrives at once."""

import asyncio
import gc
import weakref

import pytest

from accounts.refusals import Refusal
from games.rooms.live import doorway, hub
from games.rooms.live.doorway import AT_ONCE, Doorway
from games.rooms.store.database import Database
from tests.harness.local import SteppedLoop
from tests.harness.play import seated


class Crowd:
    """Each stays in the doorway until `through` is set."""

    def __init__(self, loop, size):
        self.database = Database()
        self.through = asyncio.Event()
        self.entered = []
        door = Doorway(self.database)

        async def come(number):
            async with door.turn():
                self.entered.append(number)
                await self.through.wait()

        self.tasks = [loop.create_task(come(number)) for number in range(size)]
        loop.run_forever()

    def refusals(self):
        errors = [task.exception() for task in self.tasks if task.done()]
        return [error.code for error in errors if isinstance(error, Refusal)]


@pytest.fixture
def loop():
    loop = SteppedLoop()
    yield loop
    loop.close()


def test_a_few_come_in_at_a_time_and_all_in_order(loop):
    crowd = Crowd(loop, 100)
    assert len(crowd.entered) == AT_ONCE
    crowd.through.set()
    loop.run_forever()
    assert (crowd.entered, crowd.refusals()) == (list(range(100)), [])


def test_those_waiting_are_refused_at_once_when_the_database_is_found_to_be_away(loop):
    crowd = Crowd(loop, AT_ONCE + 3)
    crowd.database.is_answering = False
    crowd.through.set()
    loop.run_forever()
    assert (len(crowd.entered), crowd.refusals()) == (AT_ONCE, ["unavailable"] * 3)


def test_nobody_waits_for_ever(loop, monkeypatch):
    monkeypatch.setattr(doorway, "PATIENCE_SECONDS", 0)
    crowd = Crowd(loop, AT_ONCE + 1)
    assert crowd.refusals() == ["unavailable"]
    crowd.through.set()
    loop.run_forever()


def test_sockets_that_come_together_load_their_room_once(site, connect, monkeypatch):
    code = site.open_room(site.guest())
    room_id = connect(code) and next(iter(site.hub.rooms))
    site.hub.rooms.clear()
    loads, load = [], hub._load
    monkeypatch.setattr(hub, "_load", lambda room_id: loads.append(room_id) or load(room_id))

    async def together():
        return await asyncio.gather(*(site.hub.room(room_id, code) for _ in range(4)))

    assert (len(set(site.loop.finish(together()))), loads) == (1, [room_id])


def test_a_room_that_everyone_has_left_is_freed_without_the_garbage_collector(site, connect):
    sockets = seated(site, connect)
    [replica] = [weakref.ref(room.replica) for room in site.hub.rooms.values()]
    gc.disable()
    try:
        for socket in sockets:
            socket.close()
        site.skip(hub.IDLE_SECONDS + 1)
        assert replica() is None
    finally:
        gc.enable()
