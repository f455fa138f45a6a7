"""A process that does one stage of one review and then ends, which gives its memory back."""

import multiprocessing
import os
import pkgutil
import signal
import threading
import time
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from games.reviews.stages import Job, work_out

# Both are below the bots' workers. The graph is brief, and someone is waiting for it.
GRAPH_NICENESS = 12
JUDGING_NICENESS = 19
MOST_CPU_SECONDS = 300
TOO_COSTLY = 3


class Finished(NamedTuple):
    packed: bytes
    cpu_seconds: float


class CoachFailure(Exception):
    """The coach raised, or took too long, and would do so again."""


class WorkerDied(Exception):
    """It was killed, so another may do better."""


class Worker:
    def __init__(self, coach: str, job: Job) -> None:
        self.progress = 0.0
        # A forked child would hold the server's port open after the server had gone.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, coach), daemon=True)
        self._process.start()
        theirs.close()
        # Set from here, so that it covers the child's imports too.
        _give_way(self._process.pid, JUDGING_NICENESS if job.graph else GRAPH_NICENESS)
        # A long game fills the pipe, and the hold must be renewed while the child starts.
        self._sender = threading.Thread(target=self._send, args=(job,), daemon=True)
        self._sender.start()

    def wait(self, seconds: float) -> Finished | None:
        """Returns at any news, and with None unless the work is finished."""
        try:
            news = self._pipe.recv() if self._pipe.poll(seconds) else None
        except (EOFError, OSError) as error:
            self._process.join()
            if self._process.exitcode == TOO_COSTLY:
                raise CoachFailure(f"It took more than {MOST_CPU_SECONDS} s of CPU.") from None
            raise WorkerDied from error
        if isinstance(news, str):
            raise CoachFailure(news)
        if isinstance(news, float):
            self.progress = min(news, 1)
        return news if isinstance(news, Finished) else None

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._sender.join()
        self._pipe.close()

    def _send(self, job: Job) -> None:
        # If it has died, `wait` says so.
        with suppress(OSError):
            self._pipe.send(job)


def _give_way(pid: int | None, niceness: int) -> None:
    if pid and hasattr(os, "setpriority"):
        with suppress(ProcessLookupError):
            os.setpriority(os.PRIO_PROCESS, pid, os.getpriority(os.PRIO_PROCESS, 0) + niceness)


def _work(pipe: Connection, coach: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # NumPy would otherwise start a thread on every core.
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    threading.Thread(target=_watch, daemon=True).start()
    told = 0.0

    def progress(share: float) -> None:
        nonlocal told
        if share >= told + 0.01:
            pipe.send(told := float(share))

    news: Finished | str
    try:
        packed = work_out(pipe.recv(), pkgutil.resolve_name(coach)(), progress)
        news = Finished(packed, time.process_time())
    except Exception:  # noqa: BLE001 - sent to the server, which logs it
        news = traceback.format_exc()
    # The server may have gone.
    with suppress(OSError):
        pipe.send(news)


def _watch() -> None:
    """Ends a coach that has run away, or whose server has been killed."""
    server = multiprocessing.parent_process()
    while server and server.is_alive() and time.process_time() < MOST_CPU_SECONDS:
        server.join(1)
    os._exit(TOO_COSTLY)
