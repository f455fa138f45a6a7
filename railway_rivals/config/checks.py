"""System checks for settings that can be read, but won't do what was meant.

A value that can't be read at all stops the start earlier, in `environment.py`.
"""

import os
from typing import Any

from django.conf import settings
from django.core import checks
from django.utils.module_loading import import_string

from bots import catalog, compiled
from games.engines.catalog import engines
from games.engines.railway.map import map_names
from railway_rivals.config import environment

TAG = "site"


def plugged_in_classes(**_: Any) -> list[checks.CheckMessage]:
    found: list[checks.CheckMessage] = []
    for name, default in (
        ("ROOM_BOTS", "bots.pool.BotPool"),
        ("ROOM_CLOCK", "games.rooms.clock.Clock"),
        ("REVIEW_COACH", "bots.coach.SiteCoach"),
    ):
        try:
            import_string(getattr(settings, name))
        except ImportError as error:
            hint = f"Give the dotted path of a class, such as {default}."
            found.append(
                checks.Error(f"{name} can't be imported: {error}", hint, id="railway_rivals.E001")
            )
    return found


def discord_app(**_: Any) -> list[checks.CheckMessage]:
    names = "DISCORD_CLIENT_ID", "DISCORD_CLIENT_SECRET"
    missing = [name for name in names if not environment.text(name)]
    if settings.DISCORD_SIGN_IN or len(missing) != 1:
        return []
    return [
        checks.Warning(
            f"Signing in with Discord is off, because {missing[0]} is not set.",
            "Set both of Discord's variables, or neither.",
            id="railway_rivals.W001",
        )
    ]


def public_debug(**_: Any) -> list[checks.CheckMessage]:
    if not (settings.DEBUG and settings.PUBLIC_URL):
        return []
    return [
        checks.Warning(
            "DEBUG is on at a PUBLIC_URL, so an error's page shows visitors the site's settings.",
            "Unset DEBUG.",
            id="railway_rivals.W002",
        )
    ]


def public_rate_limits(**_: Any) -> list[checks.CheckMessage]:
    if settings.RATE_LIMITS or not settings.PUBLIC_URL:
        return []
    return [
        checks.Warning(
            "RATE_LIMITS is off at a PUBLIC_URL, so anyone can guess at codes and passwords.",
            "Unset RATE_LIMITS, which is for benchmarks.",
            id="railway_rivals.W003",
        )
    ]


def maps_folder(**_: Any) -> list[checks.CheckMessage]:
    # Reading the maps logs any that is skipped, now and not when the first visitor comes.
    map_names()
    if not environment.text("MAPS_DIR") or os.path.isdir(settings.MAPS_DIR):  # noqa: PTH112 - never raises
        return []
    return [
        checks.Warning(
            f"MAPS_DIR is {settings.MAPS_DIR}, which is not a folder, so it adds no maps.",
            "Make the folder, or unset MAPS_DIR.",
            id="railway_rivals.W004",
        )
    ]


def compiled_bots(**_: Any) -> list[checks.CheckMessage]:
    if not (missing := sorted({level for game in engines() for level in catalog.missing(game)})):
        return []
    return [
        checks.Info(
            f"The {', '.join(missing)} bots are not offered, because {compiled.obstacle()}.",
            "To offer them, run: pip install --only-binary=numba,llvmlite numba",
            id="railway_rivals.I001",
        )
    ]


ALL = plugged_in_classes, discord_app, public_debug, public_rate_limits, maps_folder, compiled_bots
