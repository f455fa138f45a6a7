"""The servers under test, each new, on loopback, and ended afterwards."""

import os
import secrets
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.server.tables import SEATS, OurTable, PeerTable
from tests.harness.environment import eventually, free_port, is_listening
from tests.harness.server import Server
from tests.harness.services import Postgres, Redis

PEER = Path(__file__).parents[1] / "peer" / "server.cjs"


@dataclass
class Ours:
    servers: list[Any]
    guests: list[Any]
    _opened: Iterator[int] = field(default_factory=count)

    @property
    def pids(self) -> list[int]:
        return [server.process.pid for server in self.servers]

    async def table(self, game: str = "trivial") -> OurTable:
        return await OurTable.open(self.servers, self.guests, game)

    async def table_on_one(self) -> OurTable:
        """As behind a proxy that routes by room code: the servers take whole tables in turn."""
        server = self.servers[next(self._opened) % len(self.servers)]
        return await OurTable.open([server], self.guests, "trivial")


@dataclass
class Peer:
    port: int
    pids: list[int]

    async def table(self) -> PeerTable:
        return await PeerTable.open(self.port)


@contextmanager
def ours(*, postgres: bool = False, processes: int = 1) -> Iterator[Ours]:
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        settings = {"DJANGO_SETTINGS_MODULE": "benchmarks.server.settings", "BOT_DELAY": 1}
        if postgres:
            settings |= {
                "DATABASE_URL": stack.enter_context(Postgres()).url,
                "REDIS_URL": stack.enter_context(Redis()).url,
                "SECRET_KEY": secrets.token_urlsafe(50),
            }
        servers = [Server(folder, **settings) for _ in range(processes)]
        for server in servers:
            stack.callback(server.stop)
            server.start()
        yield Ours(servers, [servers[0].guest(f"Player {n}") for n in range(SEATS)])
        for server in servers:
            if "ERROR" in server.log:
                raise RuntimeError(server.log)


@contextmanager
def peer(*, files: bool) -> Iterator[Peer]:
    port = free_port()
    with TemporaryDirectory() as folder:
        command = ["node", str(PEER), str(port), *([folder] if files else [])]
        with subprocess.Popen(command, env=os.environ | {"NODE_ENV": "production"}) as process:
            try:
                eventually(lambda: is_listening(port), "boardgame.io to start")
                yield Peer(port, [process.pid])
            finally:
                process.kill()
