"""Where the host's own files are. The arena asks too, so this needs nothing of Django."""

import os
from pathlib import Path

from platformdirs import user_data_path

MAPS_FOLDER = "maps"
LOCALE_FOLDER = "locale"


def data() -> Path:
    return _named("DATA_DIR", user_data_path("railway-rivals"))


def maps() -> Path:
    return _named("MAPS_DIR", data() / MAPS_FOLDER)


def _named(setting: str, default: Path) -> Path:
    # Not resolved, so that a link to the folder can be pointed elsewhere while the site serves.
    return Path(os.environ.get(setting, "").strip() or default).expanduser().absolute()
