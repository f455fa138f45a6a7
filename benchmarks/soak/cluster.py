"""Two servers, Postgres and Redis, all started here on loopback, and the ways to stop them."""

import secrets
import signal
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import psycopg

from tests.harness.environment import eventually
from tests.harness.server import Server
from tests.harness.services import Postgres, Redis, Service


@dataclass
class Cluster:
    postgres: Any
    redis: Any
    servers: list[Any]
    _connection: psycopg.Connection | None = None

    def query(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        self._connection = self._connection or psycopg.connect(self.postgres.url, autocommit=True)
        cursor = self._connection.execute(sql, values or None)
        return [] if cursor.description is None else cursor.fetchall()

    def disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    @contextmanager
    def frozen(self, parts: Sequence[Any]) -> Iterator[None]:
        with ExitStack() as thaw:
            for part in parts:
                for process in self._halted(part):
                    thaw.callback(_signal, process, signal.SIGCONT)
            yield

    @contextmanager
    def killed(self, parts: Sequence[Any]) -> Iterator[None]:
        for part in parts:
            processes = self._halted(part)
            for process in processes:
                _signal(process, signal.SIGKILL)
            part.process.wait()
            eventually(lambda ended=processes: not any(map(_is_alive, ended)), "a kill")
            part.process = None
        yield
        self._start(parts)

    @contextmanager
    def restarted(self, parts: Sequence[Any]) -> Iterator[None]:
        for part in parts:
            part.stop()
        yield
        self._start(parts)

    def _start(self, parts: Sequence[Any]) -> None:
        if self.postgres in parts:
            self.disconnect()
        for service in (part for part in parts if isinstance(part, Service)):
            service.start()
        for server in [part.launch() for part in parts if part in self.servers]:
            server.wait_until_ready()

    def _halted(self, part: Any) -> list[psutil.Process]:
        """Postgres is a process for each connection. A server's bot workers are left to notice."""
        parent = psutil.Process(part.process.pid)
        parent.suspend()
        children = parent.children() if part is self.postgres else []
        for child in children:
            _signal(child, signal.SIGSTOP)
        return [parent, *children]


@contextmanager
def cluster() -> Iterator[Cluster]:
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        settings = {"REDIS_URL": redis.url, "SECRET_KEY": secrets.token_urlsafe(50)}
        servers = [
            Server(folder, DATABASE_URL=f"{postgres.url}?application_name={number}", **settings)
            for number in range(2)
        ]
        for server in servers:
            stack.callback(server.stop)
            server.start()
        made = Cluster(postgres, redis, servers)
        stack.callback(made.disconnect)
        yield made


def _signal(process: psutil.Process, number: int) -> None:
    with suppress(psutil.NoSuchProcess):
        process.send_signal(number)


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
