"""The `railway-rivals` command. Each branch imports only what it needs: bots' worker processes
import this module too, and the arena runs without Django."""

import os
import sys
from collections.abc import Sequence

USAGE = """\
usage: railway-rivals [serve] [--host HOST] [--port PORT]   migrate, then serve the site
       railway-rivals arena --game GAME --bots LEVELS ...   play bots against each other
       railway-rivals check_map FILE [--draw OUT.svg] ...   list a map's faults
       railway-rivals COMMAND ...                           any of Django's; `help` lists them
"""


def main() -> None:
    arguments = sys.argv[1:]
    match arguments:
        case ["-h" | "--help"]:
            sys.stdout.write(USAGE)
        case ["arena", *rest]:
            from bots.arena.cli import main as arena
            from games.engines.railway.map import use_host_folder
            from railway_rivals.config import folders

            use_host_folder(folders.maps())
            sys.exit(arena(rest))
        case ["serve", *rest]:
            _serve(rest)
        case [word, *_] if not word.startswith("-"):
            manage(["railway-rivals", *arguments])
        case _:
            _serve(arguments)


def manage(argv: Sequence[str]) -> None:
    from django.core.management import execute_from_command_line

    _load_settings()
    execute_from_command_line(list(argv))


def _serve(arguments: Sequence[str]) -> None:
    from railway_rivals.startup.serve import serve

    _load_settings()
    serve(arguments)


def _load_settings() -> None:
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "railway_rivals.settings")
    try:
        _ = settings.DATA_DIR
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"railway-rivals: {error}")
