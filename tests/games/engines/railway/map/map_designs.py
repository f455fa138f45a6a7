"""What each shipped map was designed to be, from its file in designs/."""

from pathlib import Path

import msgspec
import pytest

from games.engines.railway.map import map_names

on_every_map = pytest.mark.parametrize("name", map_names(), scope="module")


class Design(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A pair of whole numbers is the least and the most."""

    cities: int
    routes: int
    tickets: int
    tunnels: int
    longest_route: int
    fewest_of_a_length: int
    doubles: tuple[int, int]
    spaces: tuple[int, int]
    ticket_points: tuple[int, int]
    """Of the tickets that are not long."""
    places: dict[str, tuple[float, float]]
    """Where each city really is, in degrees north and east."""
    ferries: int = 0
    long_tickets: int = 0


def read_design(name):
    file = Path(__file__).with_name("designs") / f"{name}.toml"
    return msgspec.toml.decode(file.read_bytes(), type=Design)
