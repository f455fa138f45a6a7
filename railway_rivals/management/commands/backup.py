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
from railway_rivals.config.environment import SECRET_KEY_FILE
from railway_rivals.config.folders import MAPS_FOLDER


class Command(BaseCommand):
    help = "Copy the SQLite database, the secret key and your maps to a new folder."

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
            # Sessions are signed with it, and a guest is nothing but a session.
            if (key := settings.DATA_DIR / SECRET_KEY_FILE).exists():
                shutil.copy2(key, folder)
            for file in filter(Path.is_file, map_files(settings.MAPS_DIR)):
                (folder / MAPS_FOLDER).mkdir(exist_ok=True)
                shutil.copy2(file, folder / MAPS_FOLDER)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Can't write a backup to {folder}: {error}") from error
        self.stdout.write(f"Backed up to {folder}")
