"""The environment variables that the settings read, and their defaults."""

import os
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest.mock import patch

DIFFERENT_EVERYWHERE = ("DATA_DIR", "MAPS_DIR", "SECRET_KEY")


@cache
def names() -> list[str]:
    with patch.object(os.environ, "get", wraps=os.environ.get) as get:
        import_module("railway_rivals.settings")
    manual = "".join(page.read_text() for page in Path("docs").rglob("*.md"))
    # Libraries read variables of their own as they load.
    return sorted({name for (name, *_), _ in get.call_args_list if f"`{name}`" in manual})


def describe(name: str) -> dict[str, Any] | None:
    if name not in names():
        return None
    settings = vars(import_module("railway_rivals.settings"))
    known = name in settings and name not in DIFFERENT_EVERYWHERE
    return {"default": settings[name]} if known else {}
