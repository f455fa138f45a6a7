"""Keeps a server that freezes or vanishes in mid-transaction from holding up the others.

Postgres would keep its locks until TCP gave up, which takes hours. The first other server to want
one would wait as long, on the thread that all of its moves need.
"""

from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.signals import connection_created
from django.db.utils import DatabaseErrorWrapper

from games.rooms.cluster.leases import LEASE_SECONDS

# For one transaction, since PgBouncer refuses it at connection and would lend out a session's.
_LIMIT = f"SET LOCAL idle_in_transaction_session_timeout = '{LEASE_SECONDS}s'"
_TIMED_OUT = "25P03"


def limit_idle_transactions() -> None:
    """For a process that serves. A migration or a command may think for longer."""
    connection_created.connect(_limit)


def _limit(connection: Any, **_: object) -> None:
    if connection.vendor == "postgresql" and _begin not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _begin)
        connection.wrap_database_errors = _Errors(connection)


def _begin(execute: Callable[..., Any], sql: str, values: Any, many: bool, context: Any) -> Any:
    database = context["connection"]
    if database.in_atomic_block:
        with database.wrap_database_errors:
            if database.connection.info.transaction_status.name == "IDLE":
                database.connection.execute(_LIMIT)
    return execute(sql, values, many, context)


class _Errors(DatabaseErrorWrapper):
    """To a server that wakes to find itself cut off, it is an outage like any other."""

    wrapper: Any

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        if getattr(error, "sqlstate", None) == _TIMED_OUT:
            self.wrapper.errors_occurred = True
            raise OperationalError(*error.args) from error
        super().__exit__(kind, error, traceback)
