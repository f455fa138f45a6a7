"""Throwaway Postgres and Redis servers."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.harness.environment import DEADLINE, eventually, free_port, is_listening, program

# Postgres and PgBouncer refuse to run as root.
NOT_ROOT = "nobody" if os.geteuid() == 0 else None


class Service:
    """Starts on entering a `with`, and can be stopped and started again on the same port."""

    user = None
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="railway-rivals-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self.prepare()
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        """Whatever must be in `folder` before the first start."""

    def start(self):
        if self.process:
            return
        log = self.folder / "output.log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command(), user=self.user, cwd=self.folder, stdout=output, stderr=output
            )

        def ready():
            assert self.process.poll() is None, log.read_text()
            return self.answers()

        eventually(ready, f"{type(self).__name__} to start")

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(DEADLINE)
            self.process = None

    def answers(self):
        return is_listening(self.port)


class Redis(Service):
    def __init__(self):
        super().__init__()
        self._program = program("redis-server", install="sudo apt install redis-server")
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Postgres(Service):
    user = NOT_ROOT
    stop_signal = signal.SIGINT

    def __init__(self):
        super().__init__()
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        initdb = program("initdb", install="sudo apt install postgresql", folders=debian)
        self.programs = Path(initdb).resolve().parent
        self.url = self.url_of("postgres")

    def url_of(self, database):
        return f"postgres://rivals@127.0.0.1:{self.port}/{database}"

    def new_database(self, name):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url_of(name)

    def prepare(self):
        options = ["-U", "rivals", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [self.programs / "initdb", "-D", "data", *options],
            user=self.user,
            cwd=self.folder,
            check=True,
            capture_output=True,
        )

    def command(self):
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [self.programs / "postgres", "-D", "data", *address]

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False


class PgBouncer(Service):
    """In transaction mode, which hands each transaction whichever connection is free."""

    user = NOT_ROOT
    # It has no handler for SIGQUIT, which a shell's background jobs ignore.
    stop_signal = signal.SIGKILL

    def __init__(self, postgres, connections):
        super().__init__()
        install = "sudo apt install pgbouncer"
        self._program = program("pgbouncer", install=install, folders=["/usr/sbin"])
        self._settings = f"""
[databases]
* = host=127.0.0.1 port={postgres.port} user=rivals
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {self.port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {connections}
server_round_robin = 1
"""

    def url_of(self, database):
        return f"postgres://rivals@127.0.0.1:{self.port}/{database}"

    def prepare(self):
        (self.folder / "pgbouncer.ini").write_text(self._settings)

    def command(self):
        return [self._program, "pgbouncer.ini"]
