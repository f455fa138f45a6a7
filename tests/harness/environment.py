import os
import secrets
import shutil
import socket
import time
from contextlib import suppress
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parents[2]
# Long enough for a loaded machine. Nothing that passes waits this long.
DEADLINE = 60

SITE_SETTINGS = [
    "ALLOWED_HOSTS",
    "BOT_DELAY",
    "CLIENT_ADDRESS_HEADER",
    "DATABASE_URL",
    "DATA_DIR",
    "DEBUG",
    "DISCORD_CLIENT_ID",
    "DISCORD_CLIENT_SECRET",
    "MAPS_DIR",
    "METRICS_TOKEN",
    "PORT",
    "PRUNE_LOGS_AFTER_DAYS",
    "PUBLIC_ROOMS_NEED_SIGN_IN",
    "PUBLIC_URL",
    "RATE_LIMITS",
    "REDIS_URL",
    "SECRET_KEY",
    "SOCKET_TIMEOUT",
    "TRUSTED_PROXIES",
]


def clean_environment(**settings):
    """This process's environment, with none of the site's settings but those given."""
    unwanted = {*SITE_SETTINGS, "DJANGO_SETTINGS_MODULE", "VIRTUAL_ENV", "MAKEFLAGS", "HOST"}
    # With no bytecode kept, each server takes three times as long to start.
    unwanted.add("PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    return kept | {name: str(value) for name, value in settings.items()}


def program(*names, install, folders=()):
    """The first of these programs that is installed; otherwise the test is skipped."""
    path = os.pathsep.join([os.environ["PATH"], *map(str, folders)])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    return pytest.skip(f"{names[0]} is not installed. To install it: {install}")


def free_port():
    """Below the range that the system lends to outgoing connections, which could take it first."""
    while True:
        port = 10_000 + secrets.randbelow(20_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def eventually(condition, what="the condition", pause=0.05, patience=DEADLINE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(pause)
    return result
