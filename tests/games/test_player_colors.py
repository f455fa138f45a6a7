"""Players' colours can be told apart, with any colour vision, and from the routes' colours.

Colour blindness is simulated as in Machado, Oliveira and Fernandes (2009), at full severity.
A distance is 100 times that in Björn Ottosson's Oklab.
"""

import math
import re
from itertools import combinations, product
from pathlib import Path

import pytest

from games.rooms.state.setup.colors import COLORS

CSS = Path(__file__).parents[2] / "static" / "css"
FAR_ENOUGH = 9
PLAYERS = f"(?:{'|'.join(COLORS)})"

VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.1523, 1.0526, -0.2049), (0.1145, 0.7863, 0.0992), (-0.0039, -0.0481, 1.052)),
    "deuteranopia": ((0.3673, 0.8606, -0.228), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)),
    "tritanopia": ((1.2555, -0.0767, -0.1788), (-0.0784, 0.9308, 0.1476), (0.0047, 0.6914, 0.3039)),
}
TO_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.63))
TO_OKLAB = ((0.2105, 0.7936, -0.0041), (1.978, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))


def tokens(name, file="tokens.css"):
    return re.findall(rf"--{name}: #(\w+);", (CSS / file).read_text())


def linear(color):
    channels = bytes.fromhex(color if len(color) == 6 else "".join(2 * c for c in color))
    return [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels]


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def distance(one, other, vision="usual"):
    def seen(color):
        light = [min(1, max(0, c)) for c in times(VISIONS[vision], linear(color))]
        return times(TO_OKLAB, [cone ** (1 / 3) for cone in times(TO_CONES, light)])

    return 100 * math.dist(seen(one), seen(other))


@pytest.mark.parametrize("vision", VISIONS)
def test_no_two_players_look_alike(vision):
    assert len(colors := tokens(PLAYERS)) == 6
    assert [pair for pair in combinations(colors, 2) if distance(*pair, vision) < FAR_ENOUGH] == []


def test_no_player_looks_like_a_route():
    routes = tokens("card(?:-soft)?", "railway/colors.css")
    assert len(routes) >= 18
    assert [pair for pair in product(tokens(PLAYERS), routes) if distance(*pair) < FAR_ENOUGH] == []


def test_each_emblem_stands_out_from_its_colour():
    for pair in zip(tokens(PLAYERS), tokens(f"{PLAYERS}-ink"), strict=True):
        dark, light = sorted(times([(0.2126, 0.7152, 0.0722)], linear(c))[0] for c in pair)
        assert (light + 0.05) / (dark + 0.05) >= 3, pair


def test_the_page_and_the_server_give_each_seat_the_same_colour():
    emblems = (CSS.parent / "js" / "shell" / "emblems.js").read_text()
    by_seat = re.findall(r"--seat-\d, var\(--(\w+)\)", (CSS / "tokens.css").read_text())
    assert re.findall(r'name: "(\w+) ', emblems) == by_seat == list(COLORS)
