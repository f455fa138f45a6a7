"""The site inside the test's own process: the real consumer, rooms, views and database, with no
network and no waiting.

Nothing runs between a test's steps, and each step runs until there is nothing left to do. So what
has not happened by then never will, and a test can say so without sleeping.
"""

import asyncio
import json
import random
import selectors
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
from channels.testing import WebsocketCommunicator
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection

from bots import catalog
from bots.pool import BotPool
from games.engines.chance import RandomChance
from games.rooms.clock import Clock, site_clock
from games.rooms.live.hub import Hub
from games.rooms.sockets.routing import socket_application
from tests.harness.server import Site
from tests.harness.sockets import Client

HOST = "127.0.0.1"


class SteppedLoop(asyncio.SelectorEventLoop):
    """Stops where another loop would wait. Blocking work is done at once, on one other thread."""

    def __init__(self):
        loop = self

        class Selector(selectors.DefaultSelector):
            def select(self, timeout=None):
                if timeout != 0:
                    loop.stop()
                return super().select(0)

        super().__init__(Selector())
        self._thread = ThreadPoolExecutor(1)

    def run_in_executor(self, executor, function, *arguments):
        work = self._thread.submit(function, *arguments)
        work.exception()
        return asyncio.wrap_future(work, loop=self)

    def finish(self, coroutine):
        """Runs it, and all that it sets off."""
        task = self.create_task(coroutine)
        self.run_forever()
        return task.result()

    def close(self):
        super().close()
        self._thread.shutdown()


class StillClock(Clock):
    """Moves only when it is told to. The site makes several, which all show one time."""

    moment = 0.0

    def __init__(self):
        self._moved = asyncio.Event()

    def now(self):
        return StillClock.moment

    async def sleep_until(self, moment):
        while self.now() < moment:
            await self._moved.wait()

    def skip(self, seconds):
        StillClock.moment += seconds
        self._moved.set()
        self._moved.clear()


class PromptBots(BotPool):
    """The real strategies, with no workers."""

    def prepare(self, game, level):
        pass

    async def think(self, level, sight):
        return catalog.decide(level, sight, random.Random(len(sight.events)))


class SteppedHub(Hub):
    def start(self):
        """`LocalSite.settle` asks for each poll and tick."""


class LocalSite(Site):
    """Needs `ROOM_CLOCK` to be `StillClock`, and a database that threads can share."""

    def __init__(self, beside=None):
        """With `beside`, it stands for another process of that site, which gets no nudges."""
        super().__init__(f"http://{HOST}", transport=httpx.WSGITransport(WSGIHandler()))
        if beside:
            self.loop, self.sites = beside.loop, beside.sites
        else:
            self.loop, self.sites = SteppedLoop(), []
            StillClock.moment = float(int(time.time()))
        self.sites.append(self)
        self.database = connection.settings_dict["NAME"]
        self.hub = SteppedHub(PromptBots(), settings.BOT_DELAY, None, site_clock(), RandomChance())
        self.application = socket_application(self.hub)
        self.sockets = []

    def connect(self, code, guest=None, **options):
        return LocalSocket(self, code, guest, **options)

    def now(self):
        return site_clock().now()

    def skip(self, seconds):
        self.settle()
        site_clock().skip(seconds)
        self.settle()

    def step(self):
        """Lets all that has been sent take effect, with no poll or tick."""
        while True:
            self.loop.run_forever()
            # A socket that the server has closed must answer that, which is more to do.
            if not any([self.loop.finish(each.read()) for each in self._sockets()]):  # noqa: C419
                return

    def settle(self):
        """Polls and ticks too, until they find nothing to send or to write."""
        before = None
        while before != (before := self._progress()):
            for site in self.sites:
                self.loop.finish(site.hub.poll())
                self.loop.finish(site.hub.tick())
            self.step()

    def stop(self):
        for socket in self._sockets():
            socket.hang_up()
        self.step()
        for site in self.sites:
            self.loop.finish(site.hub.stop())
            site.http.close()
        self.loop.close()

    def _sockets(self):
        return [socket for site in self.sites for socket in site.sockets if not socket.closed]

    def _progress(self):
        rooms = [room for site in self.sites for room in site.hub.rooms.values()]
        heard = [len(socket.messages) for socket in self._sockets()]
        return heard, [(room.replica.n, room.attendance.present) for room in rooms]


class LocalSocket(Client):
    def __init__(self, site, code, guest=None, query="", origin=None, path=None):
        super().__init__(code, guest)
        headers = {"Host": HOST, **(guest.headers if guest else {})}
        if origin:
            headers["Origin"] = origin
        self.accepted = False
        self.communicator = WebsocketCommunicator(
            site.application,
            path or f"/ws/rooms/{code}/{query}",
            [(name.lower().encode(), value.encode()) for name, value in headers.items()],
        )
        self._site = site
        self._close_code = None
        site.sockets.append(self)
        self._post({"type": "websocket.connect"})
        site.settle()

    def write(self, data):
        self._post(
            {"type": "websocket.receive", "text" if isinstance(data, str) else "bytes": data}
        )

    def until(self, condition):
        self._site.step()
        if not condition():
            self._site.settle()
        result = condition()
        assert result, (
            f"It never happened. The last messages were: {str(self.messages[-2:])[:3000]}"
        )
        return result

    def close(self):
        if not self.closed:
            self.hang_up()
            self._site.settle()

    def close_code(self):
        self.until(lambda: self.closed)
        return self._close_code

    def hang_up(self):
        self.closed = True
        self._post({"type": "websocket.disconnect", "code": 1000})

    async def read(self):
        """True if the server has just closed it."""
        while not await self.communicator.receive_nothing(timeout=0):
            match await self.communicator.receive_output():
                case {"type": "websocket.accept"}:
                    self.accepted = True
                case {"type": "websocket.send", "text": text}:
                    self.hear(json.loads(text))
                case {"type": "websocket.close"} as close:
                    self._close_code = close.get("code")
                    self.hang_up()
                    return True
        return False

    def _post(self, message):
        self._site.loop.create_task(self.communicator.send_input(message))
