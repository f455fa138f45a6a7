"""A real server whose database the benchmark opens too, to fill it faster than play could."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory
from typing import Any

import django

from tests.harness.server import Server
from tests.harness.services import Postgres


@contextmanager
def shared_site(*, postgres: bool, **server_settings: str) -> Iterator[Any]:
    """Models can be imported only inside it. It fails if the server has logged an error."""
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        url = stack.enter_context(Postgres()).url if postgres else ""
        settings = {"DATABASE_URL": url, "REDIS_URL": "", "SECRET_KEY": secrets.token_urlsafe(50)}
        server = Server(folder, **server_settings, **settings)
        stack.callback(server.stop)
        server.start()
        os.environ.update(settings, DATA_DIR=folder, RATE_LIMITS="off")
        os.environ["DJANGO_SETTINGS_MODULE"] = "railway_rivals.settings"
        django.setup()
        yield server
        if "ERROR" in server.log:
            raise RuntimeError(server.log)
