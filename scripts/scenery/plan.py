"""A scenery plan: how a map lies on the globe, and what to draw on it."""

import math
from pathlib import Path
from typing import Annotated, Literal

import msgspec

PLANS = Path(__file__).parent
Place = tuple[float, float]
"""Degrees north, then degrees east."""
Spot = Annotated[list[int | float], msgspec.Meta(min_length=2, max_length=3)]
"""An x and a y on the board, and then a scale if it is not 1."""
Tone = Literal["ink", "paper", "red", "brass", "green", "line", "rule", "smoke", "wake"]
Drawing = list[tuple[Tone, str]]
"""SVG paths, from back to front. static/css/railway/board/scenery.css colours each tone."""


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


class Figure(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An ornament of the map's own, such as a windmill."""

    name: str
    at: list[Spot]
    shapes: Drawing
    on_land: bool = False


class Ornaments(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Passed to the page as they are, in board units."""

    compass: Spot
    cartouche: Spot
    ships: list[Spot] = []
    captions: list[Caption] = []
    figures: list[Figure] = []
    crest: Drawing = []
    """Over the title in the cartouche, in place of the locomotive."""


class Plan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    projection: Projection
    window: tuple[Place, Place]
    """The south-west and north-east corners of the part of the globe to read."""
    ornaments: Ornaments
    mountains: list[Belt] = []
    forests: list[Belt] = []
    borders: bool = True
    """Whether countries and provinces are outlined."""
    graticule: Annotated[int, msgspec.Meta(ge=1)] = 10
    """Degrees between its lines."""
    tolerance: Annotated[float, msgspec.Meta(gt=0)] = 0.9
    """How far a coast may stray from the truth. More makes a smaller file."""


def read_plan(name: str) -> Plan:
    return msgspec.toml.decode((PLANS / f"{name}.toml").read_bytes(), type=Plan)
