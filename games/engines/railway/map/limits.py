"""How large a map may be, and how far it may bend the rules. See docs/hosts/map-format.md."""

from games.engines.railway.map.board import LONGEST_ROUTE

MOST_BYTES = 1_000_000
MOST_ENTRIES = {"cities": 200, "routes": 400, "tickets": 200}
MOST_FIELDS = 20
"""In one object, which is twice as many as any has."""
LONGEST_NAME = 40

MOST_NEIGHBOURS = 16
"""Of one city. Stations try every combination of the routes that they could borrow."""
MOST_ROUTES_OWNED = 45
"""By one player. Finding the longest continuous route takes exponential time beyond this."""

RANGES = {
    "width": (200, 8000),
    "height": (200, 8000),
    "seats": (2, 6),
    "minutes": (1, 600),
    "trains": (10, 99),
    "stations": (0, 3),
    "target": (20, 500),
    # Enough to pay for the longest route, and to deal to six players.
    "cards": (LONGEST_ROUTE, 40),
    "wilds": (0, 40),
    "label": (-1000, 1000),
    "length": (1, LONGEST_ROUTE),
    "bend": (-1000, 1000),
    "ends": (0, 1000),
    "ferry": (0, LONGEST_ROUTE),
    "points": (1, 200),
}
"""The least and the most, by field."""
