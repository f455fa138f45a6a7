"""Rooms that have people in them, on this process."""

from railway_rivals.forwards import moved_name


def __getattr__(name: str) -> object:
    # In the first release this path was a module's.
    return moved_name(__name__, name)
