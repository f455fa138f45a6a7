"""A scenery plan: how a map lies on the globe, and what to draw on it."""

import math
from pathlib import Path

import msgspec

PLANS = Path(__file__).parent
Place = tuple[float, float]
"""Degrees north, then degrees east."""


class Projection(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Albers' equal-area conic, scaled so that `centre` lands on the board at `at`."""

    parallels: tuple[float, float]
    centre: Place
    at: tuple[float, float]
    scale: tuple[float, float]
    """The Earth's radius in board units, across and down."""

    def __call__(self, north: float, east: float) -> tuple[float, float]:
        first, second = map(math.radians, self.parallels)
        cone = (math.sin(first) + math.sin(second)) / 2

        def radius(latitude: float) -> float:
            rise = math.sin(first) - math.sin(math.radians(latitude))
            return math.sqrt(math.cos(first) ** 2 + 2 * cone * rise) / cone

        turn = cone * math.radians(east - self.centre[1])
        across = radius(north) * math.sin(turn)
        down = radius(north) * math.cos(turn) - radius(self.centre[0])
        return self.at[0] + self.scale[0] * across, self.at[1] + self.scale[1] * down


class Belt(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Mountains or forest, within `reach` board units of a line."""

    name: str
    along: list[Place]
    reach: int
    size: int


class Caption(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    x: int
    y: int
    angle: int = 0
    on_land: bool = False


class Ornaments(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Passed to the page as they are, in board units."""

    compass: tuple[int, int]
    cartouche: tuple[int, int]
    ships: list[tuple[int, int]] = []
    captions: list[Caption] = []


class Plan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    projection: Projection
    window: tuple[Place, Place]
    """The south-west and north-east corners of the part of the globe to read."""
    ornaments: Ornaments
    mountains: list[Belt] = []
    forests: list[Belt] = []


def read_plan(name: str) -> Plan:
    return msgspec.toml.decode((PLANS / f"{name}.toml").read_bytes(), type=Plan)
