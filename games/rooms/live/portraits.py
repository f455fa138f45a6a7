from functools import cache

from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.text import slugify


def portrait(bot_name: str | None) -> str | None:
    """Its address on this site, if a bot of that name has one."""
    path = bot_name and _path(bot_name)
    return static(path) if path else None


@cache
def _path(bot_name: str) -> str | None:
    path = f"images/bots/{slugify(bot_name)}.svg"
    return path if finders.find(path) else None
