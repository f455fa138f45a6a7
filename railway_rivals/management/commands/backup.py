import shutil
import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from games.engines.railway.map.folder import map_files
from railway_rivals.config import catalogs, environment
from railway_rivals.config.folders import LOCALE_FOLDER, MAPS_FOLDER


class Command(BaseCommand):
    help = "Copy the SQLite database, the secret key, and your maps and catalogs to a new folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="to restore, use it as DATA_DIR")

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on Postgres. Back it up with pg_dump.")
        database, folder = Path(connection.settings_dict["NAME"]), options["folder"]
        if not database.exists():
            raise CommandError(f"There is no database in {settings.DATA_DIR}. Check DATA_DIR.")
        try:
            folder.mkdir(mode=0o700, parents=True)
            # Copying the file itself would miss the moves that are still in its write-ahead log.
            with (
                closing(sqlite3.connect(database)) as source,
                closing(sqlite3.connect(folder / database.name)) as copy,
            ):
                source.backup(copy)
            for place, file in _hosts_files().items():
                (folder / place).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(file, folder / place)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Can't write a backup to {folder}: {error}") from error
        self.stdout.write(f"Backed up to {folder}")
        if environment.text("SECRET_KEY"):
            self.stdout.write("It lacks SECRET_KEY, which you set yourself. Keep that with it.")


def _hosts_files() -> dict[Path, Path]:
    """All but the database that the site can't make again, by its place in a DATA_DIR."""
    own_catalogs = catalogs.find(settings.DATA_DIR / LOCALE_FOLDER)
    files = {
        # Sessions are signed with it, and a guest is nothing but a session.
        Path(environment.SECRET_KEY_FILE): settings.DATA_DIR / environment.SECRET_KEY_FILE,
        **{Path(MAPS_FOLDER, file.name): file for file in map_files(settings.MAPS_DIR)},
        **{Path(LOCALE_FOLDER, place): file for place, file in own_catalogs.items()},
    }
    return {place: file for place, file in files.items() if file.is_file()}
