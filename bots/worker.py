"""One process that thinks for bots, and the server's handle on it."""

import multiprocessing
import os
import random
import signal
import threading
import traceback
from collections.abc import Callable, Mapping
from multiprocessing.connection import Connection
from typing import Any

from bots import catalog
from games.engines.sight import Decision, Sight

Decide = Callable[[str, Sight, random.Random], Decision]

NICENESS = 10


class WorkerLost(Exception):
    """It died or took too long, and is of no more use."""


class Worker:
    def __init__(self, decide: Decide) -> None:
        # A forked child would hold the server's port open after the server had gone.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        arguments = (theirs, decide, catalog.registered())
        self._process = context.Process(target=_work, args=arguments, daemon=True)
        self._process.start()
        theirs.close()

    def ask(self, level: str, sight: Sight, seconds: float) -> Decision | str:
        """Blocks. A string is the traceback of a bot that raised."""
        answer: Decision | str = self._exchange((level, sight), seconds)
        return answer

    def load(self, game: str, level: str, seconds: float) -> str | None:
        """Blocks while a compiled level gets ready. A string is the traceback of a failure."""
        fault: str | None = self._exchange((level, game), seconds)
        return fault

    def _exchange(self, request: tuple[str, Sight | str], seconds: float) -> Any:
        try:
            self._pipe.send(request)
            if not self._pipe.poll(seconds):
                raise WorkerLost(f"it took more than {seconds:g} s")
            return self._pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerLost("its process died") from error

    def end(self) -> None:
        self._process.kill()
        self._process.join()


def _work(
    pipe: Connection, decide: Decide, from_outside: Mapping[str, Mapping[str, catalog.Strategy]]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    for game, strategies in from_outside.items():
        catalog.register(game, strategies)
    rng = random.Random()
    while True:
        try:
            level, subject = pipe.recv()
        except (EOFError, OSError):
            return
        answer: Decision | str | None = None
        try:
            if isinstance(subject, str):
                catalog.load(subject, level)
            else:
                answer = decide(level, subject, rng)
        except Exception:  # noqa: BLE001 - sent to the server, which logs it
            answer = traceback.format_exc()
        pipe.send(answer)


def _end_with_parent() -> None:
    """Even if the server is killed while a bot is stuck."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
