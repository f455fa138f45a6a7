"""Migrations at start-up, safe when several processes start at once."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 0.2
ADVISORY_LOCK = int.from_bytes(b"RRmigrat")


def migrate() -> None:
    with _one_at_a_time():
        call_command("migrate", interactive=False, verbosity=0)
    connection.close()


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
        return
    import psycopg  # Here, so that a site on SQLite never spends the memory on it.

    # Outside the pool, so that failing to open it says why.
    with (
        connection.wrap_database_errors,
        psycopg.connect(**connection.get_connection_params(), autocommit=True) as holder,
    ):
        # Behind PgBouncer a connection is ours only for a transaction, so that holds the lock.
        # Waiting inside one could take the last connection from whoever is migrating.
        for tries in count():
            with holder.transaction():
                taken = holder.execute("SELECT pg_try_advisory_xact_lock(%s)", [ADVISORY_LOCK])
                if taken.fetchone() == (True,):
                    holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                    yield
                    return
            if not tries:
                logger.warning("Waiting for another server to finish migrating the database.")
            time.sleep(PAUSE_SECONDS)
