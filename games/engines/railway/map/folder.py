"""A folder of maps, whose files may be added, edited and removed while the site serves."""

import logging
import threading
from collections.abc import Iterable
from pathlib import Path

from games.engines.railway.map.board import Board
from games.engines.railway.map.checks import MapError
from games.engines.railway.map.file import read_map

logger = logging.getLogger(__name__)

MOST_FILES = 50
LONGEST_FILE_NAME = 60

Stamp = tuple[object, ...]
"""Changes whenever a file does."""


def map_files(folder: Path) -> list[Path]:
    """Hidden files are editors' and file systems' own. A folder that isn't there has no maps."""
    try:
        names = sorted(path.name for path in folder.iterdir())
    except FileNotFoundError:
        return []
    return [folder / name for name in names if name.lower().endswith(".json") and name[0] != "."]


def name_fault(name: str, taken: Iterable[str]) -> str | None:
    """Why a folder can't have a map of this name, whatever is in its file."""
    if name.casefold() in map(str.casefold, taken):
        return "another map has that name. Rename this one."
    if len(name) > LONGEST_FILE_NAME or not name.isprintable():
        return f"a map's name is at most {LONGEST_FILE_NAME} printable characters. Rename it."
    return None


class Folder:
    """Each look finds it as it is now, so every process agrees without being told of a change."""

    def __init__(self, path: Path, reserved: Iterable[str] = ()) -> None:
        self._path, self._reserved = path, list(reserved)
        self._lock = threading.Lock()
        self._read: dict[Stamp, Board | None] = {}
        self._trouble = ""

    def maps(self) -> dict[str, Board]:
        """By name. A file is read, or logged as bad, only when it is new or has changed."""
        with self._lock:
            boards: dict[str, Board] = {}
            before, self._read = self._read, {}
            for path in self._files():
                fault = name_fault(path.stem, [*self._reserved, *boards])
                if not fault and len(boards) >= MOST_FILES:
                    fault = f"a folder holds at most {MOST_FILES} maps. Remove some."
                stamp = (path.name, fault, *_stamp(path))
                board = self._read[stamp] = before[stamp] if stamp in before else _load(path, fault)
                if board:
                    boards[path.stem] = board
            return boards

    def _files(self) -> list[Path]:
        try:
            files, self._trouble = map_files(self._path), ""
        except OSError as error:
            if self._trouble != str(error):
                logger.warning("The folder of maps can't be read: %s", error)
            files, self._trouble = [], str(error)
        return files


def _stamp(path: Path) -> Stamp:
    try:
        found = path.stat()
    except OSError as error:
        return (error.errno,)
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def _load(path: Path, fault: str | None) -> Board | None:
    try:
        # Opening a named pipe would wait for ever.
        if not (fault or path.is_file()):
            fault = "it is not a file."
        if not fault:
            return read_map(path)
    except OSError as error:
        fault = f"{error.strerror}."
    except MapError as error:
        fault = error.faults[0].removeprefix(f"{path.name}: ")
        if len(error.faults) > 1:
            fault += f" `railway-rivals check_map` lists all {len(error.faults)} faults."
    logger.warning("Skipped the map %r: %s", str(path), fault)
    return None
