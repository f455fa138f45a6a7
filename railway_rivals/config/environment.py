"""Reads settings from the environment, and says what to change when one is wrong."""

import math
import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from railway_rivals.config import folders

SECRET_KEY_FILE = "secret-key"
SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, default: bool) -> bool:
    if not (value := text(name)):
        return default
    if value.lower() not in SWITCH:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return SWITCH[value.lower()]


def seconds(name: str, default: float) -> float:
    try:
        value = float(text(name) or default)
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        raise ImproperlyConfigured(f"{name} must be a number of seconds, not {text(name)!r}.")
    return value


def count(name: str, default: int) -> int:
    if not (value := text(name) or str(default)).isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}.")
    return int(value)


def url(name: str, *schemes: str) -> str:
    # The value is never repeated, since it may hold a password.
    if (value := text(name)) and value.partition("://")[0] not in schemes:
        raise ImproperlyConfigured(f"{name} must start with {schemes[0]}://.")
    try:
        _ = urlsplit(value).port
    except ValueError:
        raise ImproperlyConfigured(f"{name} has a bad host or port.") from None
    return value


def public_url() -> str:
    value = url("PUBLIC_URL", "https", "http").rstrip("/")
    if value and (urlsplit(value).path or not urlsplit(value).hostname):
        raise ImproperlyConfigured("PUBLIC_URL must be like https://games.example.org, no more.")
    return value


def discord_app() -> dict[str, str] | None:
    client_id, secret = text("DISCORD_CLIENT_ID"), text("DISCORD_CLIENT_SECRET")
    return {"client_id": client_id, "secret": secret} if client_id and secret else None


def public_rooms_need_sign_in(possible: bool) -> bool:
    if (needed := switch("PUBLIC_ROOMS_NEED_SIGN_IN", False)) and not possible:
        raise ImproperlyConfigured(
            "PUBLIC_ROOMS_NEED_SIGN_IN needs DISCORD_CLIENT_ID and DISCORD_CLIENT_SECRET."
        )
    return needed


def data_dir() -> Path:
    folder = folders.data().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"Set DATA_DIR to a folder you can write to: {error}") from None
    return folder


def secret_key(folder: Path) -> str:
    if key := text("SECRET_KEY"):
        return key
    if text("DATABASE_URL"):
        raise ImproperlyConfigured(
            "With DATABASE_URL, set SECRET_KEY to one long random string for all your servers."
        )
    file = folder / SECRET_KEY_FILE
    # Processes that start together must all end up with the same key.
    with FileLock(folder / "secret-key.lock"):
        if not file.exists() or not file.stat().st_size:
            file.touch(mode=0o600)
            file.write_text(secrets.token_urlsafe(50))
        return file.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    if not (address := url("DATABASE_URL", "postgres", "postgresql")):
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "railway-rivals.sqlite3",
            "OPTIONS": {
                # A transaction that reads and then writes would otherwise fail as "locked".
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    config: dict[str, Any] = environ.Env.db_url_config(address)
    config["CONN_HEALTH_CHECKS"] = True
    config["OPTIONS"] = {
        "connect_timeout": 5,
        # A short reconnect_timeout keeps the pool from backing off for minutes after an outage.
        "pool": {"min_size": 2, "max_size": 10, "timeout": 3, "reconnect_timeout": 2},
        **config.get("OPTIONS", {}),
    }
    return config
