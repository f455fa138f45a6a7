"""`railway-rivals serve`: check the port and the settings, migrate, and hand over to Daphne."""

import argparse
import io
import logging
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address

import django
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import Error as DatabaseError

from railway_rivals.config import checks, environment
from railway_rivals.startup.migrating import migrate
from railway_rivals.startup.network import lan_address

logger = logging.getLogger(__name__)

OPEN_FILES = 65_536


def serve(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser("railway-rivals serve", description="Migrate, then serve.")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves your whole network")
    parser.add_argument("--port", type=int, default=settings.PORT)
    options = parser.parse_args(arguments)

    listener = _listen(options.host, options.port)
    address = _welcome_network(listener)
    django.setup()
    try:
        # Warnings go to stderr. All that it says on stdout is that there are none.
        call_command("check", tags=[checks.TAG], stdout=io.StringIO())
    except CommandError as error:
        sys.exit(str(error))
    try:
        migrate()
    except DatabaseError as error:
        setting = "DATABASE_URL" if environment.text("DATABASE_URL") else "DATA_DIR"
        reason = str(error).partition("\n")[0]
        sys.exit(f"railway-rivals: can't use the database; check {setting}: {reason}")

    _allow_many_connections()

    from railway_rivals.asgi import application, hub
    from railway_rivals.startup.transactions import limit_idle_transactions
    from railway_rivals.transport.server import RoomServer

    limit_idle_transactions()
    RoomServer(application, hub, listener, f"Railway Rivals is ready at {address}/").run()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=4096)
    except (OSError, OverflowError) as error:
        sys.exit(f"railway-rivals: can't listen on {host}:{port}; change --host or --port: {error}")


def _allow_many_connections() -> None:
    """Each is an open file, and the usual soft limit is 256 or 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
    # macOS may call its hard limit infinite, and still refuse more than 10,240.
    for most in (wanted, min(wanted, 10_240)):
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
            break
    limit = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    logger.info("The limit on open files, and so on connections, is %d.", limit)


def _welcome_network(listener: socket.socket) -> str:
    """Accept the names that this listener can be reached by, and give the one to share."""
    host, port = listener.getsockname()[:2]
    ip = ip_address(host)
    name = lan_address() if ip.is_unspecified else f"[{ip}]" if ip.version == 6 else str(ip)
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if not environment.text("ALLOWED_HOSTS"):
        # A home network knows this machine by names that it can't guess.
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, name] if ip.is_loopback else ["*"]
    address = f"http://{name}:{port}"
    if not ip.is_loopback:
        settings.LAN_URL = address
    return address
