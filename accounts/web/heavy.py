"""A cap on how many costly answers one process builds at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from accounts.refusals import busy

MOST_AT_ONCE = 2
PATIENCE_SECONDS = 5

_turns = threading.BoundedSemaphore(MOST_AT_ONCE)


@contextmanager
def turn() -> Iterator[None]:
    """Waits a little for one of the others to finish, and then refuses."""
    if not _turns.acquire(blocking=False):
        release_database()
        if not _turns.acquire(timeout=PATIENCE_SECONDS):
            raise busy()
    try:
        yield
    finally:
        _turns.release()


def release_database() -> None:
    """Before a wait, so that a few waiting requests can't hold all of Postgres's pool."""
    if not connection.in_atomic_block:
        connection.close()
