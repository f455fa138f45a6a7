"""Migrations at start-up, safe when several processes start at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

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

    # Outside the pool: closing it frees the lock, and failing to open it says why.
    with (
        connection.wrap_database_errors,
        psycopg.connect(**connection.get_connection_params(), autocommit=True) as holder,
    ):
        holder.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        yield
